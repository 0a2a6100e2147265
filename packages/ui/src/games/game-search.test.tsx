import { GameSearch } from '@casino/ui'
import { act, fireEvent, screen } from '@testing-library/react'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { renderCasino } from '#test/render.js'

beforeEach(() => {
  vi.useFakeTimers()
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

async function wait(ms) {
  await act(() => vi.advanceTimersByTimeAsync(ms))
  for (let turn = 0; turn < 15; turn++) await act(() => vi.advanceTimersByTimeAsync(1))
}

const all = (selector) => [...document.querySelectorAll(selector)]
const texts = (selector) => all(selector).map(({ textContent }) => textContent)
const links = () => all('[data-part="game-search-links"] a').map((a) => a.getAttribute('href'))

function open({ isAndroid, ...provider } = {}) {
  if (isAndroid) vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Linux; Android 10')
  const app = renderCasino(
    <GameSearch
      gameHref={({ code }) => `/play/${code}`}
      categoryHref={(category) => `/${category}`}
      providerHref={({ code }) => `/${code}`}
    />,
    { provider, account: null },
  )
  const box = screen.getByRole('searchbox')
  const type = (value) => fireEvent.input(box, { target: { value } })
  return {
    ...app,
    box,
    type,
    compose(data) {
      fireEvent.compositionUpdate(box, { data })
      type(data)
    },
    keywords: () =>
      app.network
        .sent('listsv2')
        .flatMap(({ url }) => new URL(url).searchParams.get('keyword') ?? []),
  }
}

describe('a keyword', () => {
  test("that names only a provider or a category lists that one's games", async () => {
    const { type } = open()
    type('estudio caju')
    await wait(300)
    expect(new Set(texts('[data-part="game-tile-provider"]'))).toEqual(new Set(['Estúdio Caju']))
    expect(links()).toEqual(['/estudio-caju'])

    type('Ao vivo')
    await wait(300)
    const categories = all('[data-part="game-tile"]').map(({ dataset }) => dataset.category)
    expect([new Set(categories), links()]).toEqual([new Set(['live']), ['/live']])
  })

  test('that names games too lists those, and links to the provider', async () => {
    open().type('aurora')
    await wait(300)
    const names = texts('[data-part="game-tile-name"]')
    expect(new Set(names.map((name) => name.includes('Aurora')))).toEqual(new Set([true]))
    expect(links()).toEqual(['/aurora'])
  })

  test.each([
    ['Balıkçılık', 'BALIKÇILIK', true],
    ['İskambil', 'ıskambıl', true],
    ['Đánh bắt cá', 'danh bat', true],
    ['Bắn cá', 'bắn'.normalize('NFD'), true],
    ['Pescaria', 'ＰＥＳＣＡ', true],
    ['捕鱼游戏', '鱼', true],
    ['ยิงปลา', 'ปลา', true],
    ['ยิงปลา', 'ยุง', false],
    ['Pescaria', 'caria', false],
    ['Pescaria', '?!', false],
  ])('finds the category %s by "%s": %s', async (label, typed, isFound) => {
    open({ messages: [{ 'games.category.fish': label }] }).type(typed)
    await wait(300)
    expect(links().includes('/fish')).toBe(isFound)
  })

  test('goes out composed and in plain width, and stays in the box as typed', async () => {
    const { type, box, keywords } = open()
    type('Ｏnc\u0327a\u3000น้ำ')
    await wait(300)
    expect([keywords(), box.value]).toEqual([['Onça น้ำ'], 'Ｏnc\u0327a\u3000น้ำ'])
  })

  test('finds games while the providers fail to load', async () => {
    const { type, network } = open()
    network.intercept = (request, pass) =>
      request.url.includes('apisv2') ? Response.json({}, { status: 500 }) : pass()
    type('giro de ouro')
    await wait(300)
    expect(texts('[data-part="game-tile-name"]')).toContain('Giro de Ouro')
  })
})

describe('an input method', () => {
  test.each([
    ['laohu', { language: 'zh-CN' }],
    ["lao'hu", {}],
    ['lao hu', { language: 'zh-CN', isAndroid: true }],
    ['ㄌㄠ', { isAndroid: true }],
  ])('that spells "%s" (%o) is searched only for what it commits', async (spelling, options) => {
    const { compose, type, box, keywords } = open(options)
    compose(spelling)
    fireEvent.keyDown(box, { key: 'Enter', isComposing: true })
    await wait(10_000)
    expect([keywords(), box.value, screen.getByRole('status').textContent]).toEqual([
      [],
      spelling,
      '',
    ])
    type('老虎')
    fireEvent.compositionEnd(box, { data: '老虎' })
    await wait(300)
    expect(keywords()).toEqual(['老虎'])
  })

  test.each([
    ['onça', { isAndroid: true }, 300],
    ['ปลา', { isAndroid: true, language: 'th' }, 300],
    ['giro', { isAndroid: true, language: 'zh-CN' }, 1800],
    ['bắn', { language: 'vi' }, 1800],
  ])('that never commits "%s" (%o) still searches', async (word, options, ms) => {
    const { compose, keywords } = open(options)
    compose(word)
    await wait(ms - 100)
    expect(keywords()).toEqual([])
    await wait(100)
    expect(keywords()).toEqual([word])
  })
})
