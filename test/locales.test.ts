import { describe, expect, test } from 'vitest'
import { languages } from '../examples/site/src/brand/choices.js'

const hooks = (tag) => import(`../packages/hooks/src/locales/${tag}.ts`)
const ui = (tag) => import(`../packages/ui/src/locales/${tag}.ts`)
const site = (tag) => import(`../examples/site/src/locales/${tag}.ts`)

const portuguese = {
  hooks: (await hooks('pt-BR')).messages,
  ui: (await ui('pt-BR')).messages,
  site: (await site('pt-BR')).messages,
}

/** Each key with its placeholders, so that one comparison finds what is missing of either. */
const outline = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([key, text]) => [
      key,
      text.trim() ? (text.match(/\{[^}]*\}/g) ?? []).sort() : 'empty',
    ]),
  )

describe.for(languages.filter((tag) => tag !== 'pt-BR'))('%s', (tag) => {
  test.for([
    ['hooks', hooks, portuguese.hooks],
    ['ui', ui, portuguese.ui],
    ['site', site, { ...portuguese.hooks, ...portuguese.ui, ...portuguese.site }],
  ])('has every key and placeholder of %s', async ([, load, original]) => {
    expect(outline((await load(tag)).messages)).toEqual(outline(original))
  })
})

test('no key stands in two tables, where one text would hide the other', () => {
  const keys = Object.values(portuguese).flatMap(Object.keys)
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

test.for([
  ['hooks', import.meta.glob('../packages/hooks/src/**/*messages.ts', { eager: true })],
  ['ui', import.meta.glob('../packages/ui/src/**/*messages.ts', { eager: true })],
  [
    'site',
    import.meta.glob(['../examples/site/src/**/*messages.ts', '!**/sandbox/**'], { eager: true }),
  ],
])("every area's texts are in the Portuguese table of %s", ([owner, modules]) => {
  const entries = Object.values(modules).flatMap(Object.values).flatMap(Object.entries)
  expect([...new Set(entries.map(String))].sort()).toEqual(
    Object.entries(portuguese[owner]).map(String).sort(),
  )
})
