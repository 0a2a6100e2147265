const sdk = (path) => `packages/sdk/src/${path}`
const hooks = (path) => `packages/hooks/src/${path}`
const ui = (path) => `packages/ui/src/${path}`
const honesty = ui('honesty.test.tsx')
const rules = hooks('rules.test.tsx')

const startMutation = hooks('mutations/start-mutation.ts')
const noJoinInSdk = [sdk('client/once.ts'), 'if (running) return running', '']
const noJoinInHooks = [
  hooks('mutations/use-casino-mutation.ts'),
  'findRun(client, definition, [parameters])',
  'undefined',
]
const noEpochInKey = [hooks('queries/query-key.ts'), 'epoch: session.getEpoch() }', 'epoch: 0 }']
const noDropAtSignOut = [
  hooks('queries/query-key.ts'),
  'member.epoch !== session.getEpoch()',
  'false',
]

/**
 * Each guard: the `edits` that remove it, as `[file, text, replacement]`, and the `tests` that must
 * then fail, with `message` if one is given.
 */
export const guards = {
  'faults: single send': {
    edits: [noJoinInSdk, noJoinInHooks],
    tests: ['test/faults'],
    message: 'no intent moved money twice',
  },
  'faults: member key': {
    edits: [noEpochInKey, noDropAtSignOut],
    tests: ['test/faults'],
    message: 'nobody saw another member’s data',
  },
  'rule 1: no float arithmetic': {
    edits: [
      [
        sdk('wire/scalars.ts'),
        'toCentavos(spelled(input))',
        'toCentavos(spelled(input)) && Math.round(input * 100)',
      ],
    ],
    tests: [sdk('wire')],
  },
  'rule 2: the SDK joins': { edits: [noJoinInSdk], tests: [sdk('wallet')] },
  'rule 2: a second click joins': {
    edits: [[startMutation, 'await secondClick', '']],
    tests: [rules, '-t', 'double click'],
  },
  'rule 2: no retry': {
    edits: [[startMutation, 'retry: false,', '']],
    tests: [rules, '-t', 'reply is lost'],
  },
  'rule 2: no offline queue': {
    edits: [[startMutation, "networkMode: 'always',", '']],
    tests: [rules, '-t', 'fails offline'],
  },
  'rule 3: unclear is not failed': {
    edits: [[sdk('client/money-call.ts'), 'if (isClearRefusal(cause)) throw', 'throw']],
    tests: [sdk('client/failure')],
  },
  'rule 3: noted before the send': {
    edits: [[sdk('wallet/unsettled.ts'), '[...all, note]', 'all']],
    tests: [sdk('wallet')],
  },
  'rule 4: the server decides': {
    edits: [[sdk('client/failure.ts'), 'status >= 400 || refused', 'status >= 400']],
    tests: [rules, '-t', 'rule 4'],
  },
  'rule 5: unreadable is not zero': {
    edits: [
      [sdk('wire/scalars.ts'), 'toCentavos(spelled(input))', 'toCentavos(spelled(input)) ?? 0'],
    ],
    tests: [sdk('wire')],
  },
  'rule 6: keyed by epoch': {
    edits: [noEpochInKey, noDropAtSignOut],
    tests: [rules, '-t', 'shows no data'],
  },
  'rule 6: no placeholder from another member': {
    edits: [[hooks('queries/own-placeholder.ts'), 'return foreign ?', 'return false ?']],
    tests: [rules, '-t', 'shows no data'],
  },
  'rule 7: a late 401': {
    edits: [[sdk('client/send.ts'), 'token && current() === signIn', 'token']],
    tests: [sdk('client/session')],
  },
  'rule 7: a late rotation': {
    edits: [[sdk('client/transport.ts'), 'current && fresh', 'fresh']],
    tests: [sdk('client/session')],
  },
  'rule 8: the token stays with the base URL': {
    edits: [[sdk('client/transport.ts'), '&& request.url.startsWith', '&& Boolean']],
    tests: [sdk('client/transport')],
  },
  'rule 8: no password in the cache': {
    edits: [[startMutation, 'execute(withoutSecrets(parameters))', 'execute(parameters)']],
    tests: [rules, '-t', 'keeps no secret'],
  },
  'rule 9: checked URLs': {
    edits: [[sdk('wire/url.ts'), 'safeUrl(input, use)', 'input']],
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
}
