import { describe, expect, it } from 'vitest'
import { REFUSALS } from '../../../sandbox/src/server/refusal.js'
import { messages } from '../locales/pt-BR.js'
import { serverMessages } from './server-messages.js'
import { fillMessage, findMessage } from './translate.js'
import { serverMessageKey } from './use-error-message.js'

describe('the server’s words', () => {
  const keysOfRefusals = Object.entries(REFUSALS).map(([reason, [, sentence]]) =>
    [sentence, reason].map(serverMessageKey),
  )

  it('have a text for every refusal of the sandbox, by its sentence or its reason', () => {
    expect(keysOfRefusals.filter((keys) => !keys.some((key) => key in serverMessages))).toEqual([])
  })

  it('have no text that neither the sandbox nor a known back end would call for', () => {
    const elsewhere = [
      'Upgrade required',
      'The given data was invalid.',
      'Registration successful',
      'Reward claimed successfully!',
      // The SDK's own reasons.
      'unsupported',
      'sent-in-another-tab',
    ]
    const used = [...keysOfRefusals.flat(), ...elsewhere.map(serverMessageKey)]
    expect(Object.keys(serverMessages).filter((key) => !used.includes(key))).toEqual([])
  })
})

it.each([
  ['Network error, please try again later', 'error.network'],
  ['Network error, after a forced sign-out', 'error.forced-offline'],
  ['Error in ftd list, or invitationactivity list', 'activities.load-failed'],
  ['Error in setting favorite', 'games.favorite-failed'],
  ['Error in setting favorite list', 'games.favorites-failed'],
  ['Not logged in, please log in first', 'error.unauthenticated'],
  ['Your registration has been successfully completed', 'auth.registered'],
  ['Registration successful', 'server.registration-successful'],
  ['Registration Failed', 'auth.register-failed'],
  ['USER DOES NOT EXIST', 'server.user-does-not-exist'],
  ['not eligible to receive', 'server.not-eligible-to-receive'],
  ['no qualifying recharge', 'server.no-qualifying-recharge'],
  ['you are not eligible for this reward', 'server.you-are-not-eligible-for-this-reward'],
  ['No records found', 'wallet.no-records'],
  ['No agent to display', 'agency.no-subordinates'],
  ['No more roll remaining', 'activities.no-spins'],
  ['No eligible top-ups', 'activities.no-rebates'],
  ['Reward claimed successfully!', 'activities.claimed'],
  ['Not eligible to receive', 'activities.not-eligible'],
  ['Upgrade required', 'vip.upgrade-required'],
  ['Load Fail', 'error.load-failed'],
  ['Login expired, log in again?', 'auth.expired'],
  ['System prompt', 'auth.system-prompt'],
  ['The withdrawal application has been submitted', 'wallet.withdrawal-submitted'],
])('has "%s" of the error catalogue as %s', (_, key) => {
  expect(messages[key]).toMatch(/\S/)
})

it('takes a text from the last table that has it, and nothing from a prototype', () => {
  expect(findMessage([{ a: '1' }, { a: '2' }, { b: '3' }], 'a')).toBe('2')
  expect(findMessage([{}], 'constructor')).toBeUndefined()
})

it('fills placeholders once, with money in the player’s language', () => {
  const values = { name: '{min:money} $&', min: 123_456 }
  expect(fillMessage('{name}: {min:money} {gone}', values, 'en')).toBe(
    '{min:money} $&: R$1,234.56 {gone}',
  )
})
