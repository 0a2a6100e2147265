import { safeUrl } from '@casino/sdk'
import { expect, it } from 'vitest'

const all = ['link', 'image', 'support', 'return']
const abroad = ['link', 'image', 'support']

it.each([
  ['/game?tab=hot#top', all],
  ['https://pay.example/a?b=c', abroad],
  ['http://localhost:4173/x', abroad],
  ['http://127.0.0.1/x', abroad],
  ['http://[::1]/x', abroad],
  ['data:image/png;base64,AA==', ['image']],
  ['mailto:ajuda@example.com', ['support']],
  ['tel:+5511987654321', ['support']],
  ['http://pay.example', []],
  ['http://localhost.pay.example', []],
  ['http://127.0.0.1.pay.example', []],
  ['https://bank.example@pay.example', []],
  ['https:pay.example', []],
  ['javascript:alert(1)', []],
  [' JaVa\nScript:alert(1)', []],
  ['data:text/html,<p>', []],
  ['blob:https://pay.example/1', []],
  ['//pay.example', []],
  ['/\\pay.example', []],
  ['/\t/pay.example', []],
  ['/..//pay.example', []],
  ['', []],
  [null, []],
])('allows %j for %j', (url, uses) => {
  expect(all.filter((use) => safeUrl(url, use) !== undefined)).toEqual(uses)
})
