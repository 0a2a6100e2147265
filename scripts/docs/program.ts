import { join } from 'node:path'
import ts from 'typescript'
import { root } from '../packages/workspace.js'

/** A program with the workspace's options, over `files` and what they import. */
export function createProgram(
  files: string[],
  /** Files that exist only in memory, by their path. */
  virtual: ReadonlyMap<string, string> = new Map(),
): ts.Program {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
  const parsed = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root)
  const options = {
    ...parsed.options,
    allowImportingTsExtensions: true,
    moduleDetection: ts.ModuleDetectionKind.Force,
  }
  const host = ts.createCompilerHost(options)
  host.getCurrentDirectory = () => root
  host.readFile = (file) => virtual.get(join(file)) ?? ts.sys.readFile(file)
  host.fileExists = (file) => virtual.has(join(file)) || ts.sys.fileExists(file)
  host.directoryExists = undefined
  return ts.createProgram(files, options, host)
}
