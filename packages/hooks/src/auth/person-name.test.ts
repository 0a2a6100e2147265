import { expect, test } from 'vitest'
import { personNameRule } from '../forms/field-rules.js'

test.each([
  'Maria da Conceição',
  "Joana d'Ávila",
  'Ana-Clara Sant’Anna',
  'José Silva Jr.',
  'Nguyễn Thị Ánh',
  'Işıl Öztürk',
  'Muthu a/l Raman',
  'Sukarno',
  '李明',
  'ジョン・スミス',
  'สมชาย ใจดี',
  'محمد علي',
])('%s is a name', (name) => {
  expect(personNameRule().parse(` ${name} `)).toBe(name)
})

test.each(['1', 'A', '...', 'Ana 2', '529.982.247-25', 'ana@exemplo.com', '<b>Ana</b>', '🙂🙂'])(
  '%s is no name',
  (text) => {
    expect(personNameRule().safeParse(text).error?.issues[0]?.message).toBe('rule.name.invalid')
  },
)
