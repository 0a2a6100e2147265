import { sep } from 'node:path'
import { listFiles } from '../examples/site/config/list-files.js'

/** Every file in a package's `src`, sorted, by its path from the workspace root. */
export function sourceFilesOf(name: 'sdk' | 'hooks' | 'ui'): string[] {
  return listFiles(`packages/${name}/src`)
    .map((file) => file.replaceAll(sep, '/'))
    .sort()
}

/** The name that a file is called after: `listGames` for `list-games`. */
export function camelCase(stem: string): string {
  return stem.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
}
