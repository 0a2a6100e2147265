import { identityGuards } from './identity-guards.js'
import { hooks, rules, sdk, ui } from './paths.js'
import { sendingGuards } from './sending-guards.js'

const honesty = ui('honesty.test.tsx')
const outage = hooks('queries/outage.test.tsx')

/**
 * Each guard: the `edits` that remove it, as `[file, text, replacement]`, and the `tests` that must
 * then fail, with `message` if one is given.
 */
export const guards = {
  ...sendingGuards,
  ...identityGuards,
  'rule 1: no float arithmetic': {
    edits: [
      [
        sdk('wire/scalars.ts'),
        'toCentavos(asText(input))',
        'toCentavos(asText(input)) && Math.round(input * 100)',
      ],
    ],
    tests: [sdk('wire')],
  },
  'rule 4: the server decides': {
    edits: [[sdk('client/transport/failure.ts'), 'status >= 400 || refused', 'status >= 400']],
    tests: [rules, '-t', 'rule 4'],
  },
  'rule 5: unreadable is not zero': {
    edits: [
      [sdk('wire/scalars.ts'), 'toCentavos(asText(input))', 'toCentavos(asText(input)) ?? 0'],
    ],
    tests: [sdk('wire')],
  },
  'rule 9: checked URLs': {
    edits: [[sdk('wire/url.ts'), 'safeUrl(input, use, client.baseUrl)', 'input']],
    tests: [sdk('wallet')],
  },
  'rule 10: pasted text': {
    edits: [[sdk('values/parse-pix-key.ts'), '= cleanTypedText(text)', '= text.trim()']],
    tests: [sdk('values')],
  },
  'rule 11: no guessed thousand': {
    edits: [[sdk('values/parse-amount.ts'), 'if (loneMark &&', 'if (false &&']],
    tests: [sdk('values')],
  },
  'rule 12: no pre-ticked consent': {
    edits: [[hooks('auth/use-register-form.ts'), 'terms: false', 'terms: true']],
    tests: [honesty],
  },
  'rule 12: no limit at registration that is not enforced': {
    edits: [[hooks('auth/use-register-form.ts'), 'protection && wanted', 'wanted']],
    tests: [honesty],
  },
  'rule 12: no break that is not enforced': {
    edits: [[ui('protection/restriction-form.tsx'), '!useProtectionEnabled()', 'false']],
    tests: [honesty],
  },
  'rule 12: no near miss': {
    edits: [[ui('activities/wheel.tsx'), 'index + 0.5', 'index + 0.95']],
    tests: [honesty],
  },
  'rule 13: failed queries back off': {
    edits: [[hooks('queries/recover-queries.ts'), '5 * 2 ** count', '5']],
    tests: [outage, '-t', 'an outage'],
  },
  'rule 13: Retry-After is kept': {
    edits: [[hooks('queries/retry.ts'), 'error.retryAfterSeconds', 'undefined']],
    tests: [outage, '-t', 'left alone'],
  },
  'rule 14: the server’s clock': {
    edits: [[sdk('client/transport/transport.ts'), 'clock.setFrom(response.headers)', '']],
    tests: [sdk('client/actions/lost-reply'), '-t', 'server’s time'],
  },
}
