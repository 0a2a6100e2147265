import { readFileSync } from 'node:fs'
import { join, posix, relative } from 'node:path'
import { expect, test } from 'vitest'
import { packageFolder, packedNames, readManifest, root } from './workspace.js'

const inKit = (name) => relative(root, packageFolder(name)).replaceAll('\\', '/')

// npm installs none of a linked package's dependencies or commands, so from a git URL only the
// root's count.
test("the root repeats the packages' dependencies", () => {
  const needed = packedNames.flatMap((name) => [
    [`@casino/${name}`, `file:${inKit(name)}`],
    ...Object.entries(readManifest(packageFolder(name)).dependencies ?? {}),
  ])
  expect(readManifest(root).dependencies).toEqual(Object.fromEntries(needed))
})

test("the root repeats the packages' commands", () => {
  const commands = packedNames.flatMap((name) =>
    Object.entries(readManifest(packageFolder(name)).bin ?? {}).map(([command, file]) => [
      command,
      posix.join(inKit(name), file),
    ]),
  )
  expect(readManifest(root).bin).toEqual(Object.fromEntries(commands))
})

test.for(packedNames)("%s carries the kit's licence", (name) => {
  const licence = (folder) => readFileSync(join(folder, 'LICENSE'), 'utf8')
  expect(licence(packageFolder(name))).toBe(licence(root))
})
