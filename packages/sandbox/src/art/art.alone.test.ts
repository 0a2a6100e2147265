// @vitest-environment jsdom
import { describe, expect, test } from 'vitest'
import { avatar } from './avatar.js'
import { captchaImage } from './captcha-image.js'
import { flag } from './flag.js'
import { gameTile } from './game-tile.js'
import { prizeIcon } from './prize-icon.js'
import { siteBackground } from './site-background.js'
import { siteLogo } from './site-logo.js'
import { tileThemes } from './tile-themes.js'

const upTo = (length) => Array.from({ length }, (_, index) => index)
const tiles = (category) => upTo(30).map((seed) => gameTile({ category, seed }))
const categories = Object.keys(tileThemes)

const sets = {
  ...Object.fromEntries(categories.map((category) => [`${category} tiles`, () => tiles(category)])),
  avatars: () =>
    ['male', 'female'].flatMap((gender) => upTo(8).map((index) => avatar({ gender, index }))),
  flags: () => ['pt', 'en', 'zh_cn', 'vi', 'id', 'ms', 'th', 'tr', 'unknown'].map(flag),
  prizes: () => upTo(8).map(prizeIcon),
  captchas: () => upTo(10).map((last) => captchaImage(`123${last}`, () => 0.3)),
  'site pictures': () => [siteLogo(), siteBackground()],
}

describe.each(Object.entries(sets))('%s', (_, draw) => {
  test('are well-formed, and define once each thing that they refer to', () => {
    for (const text of draw()) {
      const picture = new DOMParser().parseFromString(text, 'image/svg+xml')
      expect(picture.documentElement.localName).toBe('svg')
      expect(text).not.toMatch(/NaN|undefined|<text/)
      const ids = [...text.matchAll(/ id="(\w+)"/g)].map(([, id]) => id)
      for (const [, wanted] of text.matchAll(/(?:url\(|href=")#(\w+)/g)) {
        expect(ids.filter((id) => id === wanted)).toEqual([wanted])
      }
    }
  })

  test('differ from each other, and come out the same every time', () => {
    const pictures = draw()
    expect(new Set(pictures).size).toBe(pictures.length)
    expect(draw()).toEqual(pictures)
  })
})

test('a tile weighs 3 kB at most', () => {
  expect(Math.max(...categories.flatMap(tiles).map((tile) => tile.length))).toBeLessThanOrEqual(
    3000,
  )
})

test('an index past the end starts again', () => {
  expect(avatar({ gender: 'female', index: 11 })).toBe(avatar({ gender: 'female', index: 3 }))
})

test('a captcha names the character that it cannot draw', () => {
  expect(() => captchaImage('12a4', () => 0)).toThrow('not "a"')
})
