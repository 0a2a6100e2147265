import { hooks, rules, sdk, withoutKeys } from './paths.js'

const queryKey = hooks('queries/query-key.ts')
const [send, transport] = [sdk('client/transport/send.ts'), sdk('client/transport/transport.ts')]
const [session, tabs] = [sdk('client/session'), sdk('client/session/tabs')]
const noEpochs = [
  [queryKey, 'epoch: session.getEpoch() }', 'epoch: 0 }'],
  [queryKey, 'member.epoch !== session.getEpoch()', 'false'],
]

/** The guards of rules 6 to 8: a member's data, sign-in and secrets stay theirs. */
export const identityGuards = {
  'faults: member key': {
    edits: noEpochs,
    tests: [withoutKeys],
    message: 'nobody saw another member’s data',
  },
  'rule 6: keyed by epoch': { edits: noEpochs, tests: [rules, '-t', 'shows no data'] },
  'rule 6: another key on each load': {
    edits: [[queryKey, 'Math.floor(Math.random() * 2 ** 50)', '0']],
    tests: [hooks('queries/query-key')],
  },
  'rule 6: a restored member is dropped': {
    edits: [[queryKey, 'return member !== undefined &&', 'return false &&']],
    tests: [hooks('queries/outage'), '-t', 'a member'],
  },
  'rule 6: no placeholder from another member': {
    edits: [[hooks('queries/own-placeholder.ts'), 'return foreign ?', 'return false ?']],
    tests: [rules, '-t', 'shows no data'],
  },
  'rule 7: a late 401': {
    edits: [[send, 'if (current() === signIn) {', 'if (true) {']],
    tests: [session],
  },
  'rule 7: a late rotation': {
    edits: [[transport, 'current && fresh', 'fresh']],
    tests: [session],
  },
  'rule 7: a 401 awaits the rotation in this tab': {
    edits: [[send, 'await Promise.all(signIn.unanswered)', '']],
    tests: [sdk('client/transport/laravel'), '-t', 'ends with its first use'],
    message: 'unauthenticated',
  },
  'rule 7: a 401 awaits the rotation in another tab': {
    edits: [[send, 'await wait(OTHER_TAB_MS)', '{}']],
    tests: [tabs],
    message: 'unauthenticated',
  },
  'rule 7: a stale tab leaves the next token alone': {
    edits: [[sdk('client/session/token-store.ts'), 'stored && stored.id === id', 'stored']],
    tests: [tabs],
  },
  'rule 7: no rotated token is stored without its origin': {
    edits: [
      [sdk('client/storage/storage.ts'), 'value !== null && refused.get(', 'false && refused.get('],
    ],
    tests: [sdk('client/storage/nearly-full-storage')],
  },
  'rule 7: tabs share the idle clock': {
    edits: [
      [
        hooks('protection/idle-clock.ts'),
        'bySignIn(client)',
        'bySignIn({ ...client, deviceStorage: storage })',
      ],
      [hooks('protection/watch-idle.ts'), 'channel.tell(Date.now())', ''],
    ],
    tests: [hooks('protection/clocks'), '-t', 'idle clock'],
  },
  'rule 8: the token stays with the base URL': {
    edits: [[transport, 'isOurs = request.url.startsWith', 'isOurs = Boolean']],
    tests: [sdk('client/transport')],
  },
  'rule 8: no password in the cache': {
    edits: [[hooks('mutations/intent.ts'), 'withoutSecrets(given)', 'given']],
    tests: [rules, '-t', 'keeps no secret'],
  },
}
