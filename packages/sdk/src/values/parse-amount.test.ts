import { formatAmount, parseAmount } from '@casino/sdk'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'

const seeded = { seed: 1, numRuns: 300 }
const centavos = fc.oneof(fc.nat(2_000_000), fc.maxSafeNat())
const locale = fc.constantFrom('pt-BR', 'en', 'zh-CN', 'vi', 'id', 'ms', 'th', 'tr')

it.each([
  ['100', 10_000],
  ['19,99', 1999],
  ['10,5', 1050],
  ['10.50', 1050],
  ['1.234', 123_400],
  ['R$\u00a01.001,00', 100_100],
  ['1,234.56', 123_456],
  ['1 234,56', 123_456],
  ['1\u202f234', 123_400],
  ['1,234,567', 123_456_700],
  ['1’234.50', 123_450],
  ['r$50', 5000],
  ['50 reais', 5000],
  ['BRL 0,07', 7],
  [',5', 50],
  ['50,', 5000],
  ['007', 700],
  ['Ｒ＄１２，５０', 1250],
  ['\u200e5\u200b0\n', 5000],
  ['๑๒๓.๕๐', 12_350, 'th'],
  ['１２。５', 1250, 'zh-CN'],
  ['12｡5', 1250, 'zh-CN'],
  ['1、234。50', 123_450, 'zh-CN'],
  ['1,234', 123_400, 'en'],
  ['1.234,56', 123_456, 'en'],
])('reads %j as %i centavos', (text, value, language) => {
  expect(parseAmount(text, language)).toEqual({ ok: true, value })
})

it.each([
  ['', 'empty'],
  [' R$ ', 'empty'],
  ['abc', 'invalid'],
  ['1e3', 'invalid'],
  ['0x10', 'invalid'],
  ['10²', 'invalid'],
  ['1 2 3', 'invalid'],
  ['1.23.456', 'invalid'],
  ['1,2345', 'invalid'],
  ['US$ 5', 'invalid'],
  [',', 'invalid'],
  ['-5', 'negative'],
  ['\u2212R$ 5', 'negative'],
  ['1,234', 'ambiguous'],
  ['0.500', 'ambiguous'],
  ['1234.567', 'ambiguous'],
  ['1.234', 'ambiguous', 'en'],
  ['99999999999999999999', 'too-large'],
])('refuses %j as %s', (text, reason, language) => {
  expect(parseAmount(text, language)).toEqual({ ok: false, reason })
})

it('reads back what any language wrote, in any other', () => {
  fc.assert(
    fc.property(centavos, locale, locale, fc.boolean(), (value, writer, reader, symbol) => {
      const text = formatAmount(value, writer, { symbol })
      expect(parseAmount(text, reader)).toEqual({ ok: true, value })
    }),
    seeded,
  )
})

it('never gives a value whose digits weren’t typed, nor two values for one text', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'00159., '), maxLength: 10 })
  const significant = (text) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '')
  fc.assert(
    fc.property(typed, (text) => {
      const values = ['pt-BR', 'en'].flatMap((language) => parseAmount(text, language).value ?? [])
      expect(new Set(values).size).toBeLessThan(2)
      for (const value of values) expect(significant(String(value))).toBe(significant(text))
    }),
    { ...seeded, numRuns: 2000 },
  )
})

it('formats only whole centavos', () => {
  expect(formatAmount(123_456)).toBe('R$\u00a01.234,56')
  expect(formatAmount(150_000, 'pt-BR', { short: true })).toBe('R$\u00a01.500')
  expect(formatAmount(1050, 'pt-BR', { short: true })).toBe('R$\u00a010,50')
  expect(() => formatAmount(0.5)).toThrow(/whole number of centavos/)
})

it('takes either decimal mark in every language, since a keyboard may offer only one', () => {
  fc.assert(
    fc.property(
      fc.nat(2_000_000),
      locale,
      fc.constantFrom(...'.,。，、'),
      (value, language, mark) => {
        const text = String(value).padStart(3, '0').replace(/\d\d$/, `${mark}$&`)
        expect(parseAmount(text, language)).toEqual({ ok: true, value })
      },
    ),
    seeded,
  )
})
