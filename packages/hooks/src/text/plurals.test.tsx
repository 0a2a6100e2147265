import { useTranslate } from '@casino/hooks'
import { expect, it } from 'vitest'
import { renderCasinoHook } from '#test/render.js'

const defaults = { spins: '{count} giros', spins_one: '{count} giro', spins_zero: 'Nenhum giro' }
const polish = {
  spins: '{count} obrotu',
  spins_few: '{count} obroty',
  spins_many: '{count} obrotów',
}

it.each([
  ['pt-BR', [], [0, 1, 2, 1_000_000], ['Nenhum giro', '1 giro', '2 giros', '1000000 giros']],
  ['pl', [polish], [0, 2, 5, 1.5], ['0 obrotów', '2 obroty', '5 obrotów', '1.5 obrotu']],
  ['en', [{ spins: 'Spins: {count}' }], [0, 1], ['Spins: 0', 'Spins: 1']],
  ['pt-BR', [{ spins_one: 'Último giro' }], [1, 2, '1'], ['Último giro', '2 giros', '1 giros']],
])('picks the plural forms of %s, with the tables %j', (language, messages, counts, texts) => {
  const { result } = renderCasinoHook(() => useTranslate(defaults), {
    provider: { language, messages },
  })
  expect(counts.map((count) => result.current('spins', { count }))).toEqual(texts)
})
