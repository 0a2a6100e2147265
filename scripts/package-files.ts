import { readdirSync } from 'node:fs'

/** Every file and folder in a package's `src`, sorted, by its path from the workspace root. */
export function sourceFilesOf(name: 'sdk' | 'hooks' | 'ui'): string[] {
  const folder = `packages/${name}/src`
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort()
}

/** The name that a file is called after: `listGames` for `list-games`. */
export function camelCase(stem: string): string {
  return stem.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
}
