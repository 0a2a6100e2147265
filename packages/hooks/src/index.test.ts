import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, it } from 'vitest'

const here = import.meta.dirname
const isClientModule = (path) => readFileSync(path, 'utf8').startsWith("'use client'")

it.each([
  ['@casino/hooks', () => import('@casino/hooks')],
  ['@casino/hooks/query', () => import('@casino/hooks/query')],
])('loads %s without a window', async (_, load) => {
  expect(globalThis.window).toBeUndefined()
  expect(await load()).toHaveProperty('gamesQuery')
})

it('marks every module that uses React, or defines a hook, as a client module', () => {
  const needsMark =
    /^import (?!type).* from 'react'$|^} from 'react'$|^export (function|const) use[A-Z]/m
  const marked = readdirSync(here, { recursive: true })
    .filter((path) => /(?<!\.test|\.test-d)\.tsx?$/.test(path))
    .map((path) => join(here, path))
    .filter((path) => needsMark.test(readFileSync(path, 'utf8')))
  expect(marked.length).toBeGreaterThan(50)
  expect(marked.filter((path) => !isClientModule(path))).toEqual([])
})

it('reaches no client module from the entry for servers', async () => {
  const { metafile } = await build({
    absWorkingDir: here,
    entryPoints: ['query.ts'],
    external: ['@casino/*', '@tanstack/*', 'react', 'zod/*'],
    bundle: true,
    metafile: true,
    write: false,
  })
  const reached = Object.keys(metafile.inputs)
  expect(reached).toContain('queries/query-options.ts')
  expect(reached.filter((path) => isClientModule(join(here, path)))).toEqual([])
})
