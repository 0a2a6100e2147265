import { hooks, rules, sdk, withKeys, withoutKeys } from './paths.js'

const [send, moneyCall] = [sdk('client/transport/send.ts'), sdk('client/actions/money-call.ts')]
const journal = (file) => sdk(`wallet/journal/${file}`)
const [sendTransfer, nextState] = [journal('send-transfer.ts'), journal('next-state.ts')]
const intent = hooks('mutations/intent.ts')
const [compared, realLists] = [journal('journal.test'), journal('real-lists')]
const useCasinoMutation = hooks('mutations/use-casino-mutation.ts')
const intentTest = hooks('mutations/intent.test')
const noJoinInSdk = [sdk('client/actions/once.ts'), 'if (running) return running', '']

/** The guards of rules 2 and 3: one submit moves money once, and the screen says what happened. */
export const sendingGuards = {
  'faults: single send': {
    edits: [noJoinInSdk, [intent, 'if (duplicate &&', 'if (false &&']],
    tests: [withoutKeys],
    message: 'the kit sent nothing again',
  },
  'faults: the key': {
    edits: [[send, "'Idempotency-Key': key", '']],
    tests: [withKeys],
    message: 'no intent moved money twice',
  },
  'faults: the lock among tabs': {
    edits: [[journal('alone-among-tabs.ts'), '!locks || held.has(name)', 'true']],
    tests: [withKeys],
    message: 'no intent moved money twice',
  },
  'faults: a success is compared with the records': {
    edits: [[nextState, 'live.length > 1', 'false']],
    tests: [withoutKeys],
    message: 'every double',
  },
  'faults: a refusal is compared with the records': {
    edits: [[sendTransfer, 'if (!wasSent ||', 'if (true ||']],
    tests: [withoutKeys],
    message: 'no refusal was shown for money that moved',
  },
  'rule 2: the SDK joins': { edits: [noJoinInSdk], tests: [sdk('wallet/wallet')] },
  'rule 2: a second click joins': {
    edits: [[intent, 'await secondClick', '']],
    tests: [rules, '-t', 'double click'],
  },
  'rule 2: no further try without a key': {
    edits: [[moneyCall, 'idempotency ? RETRY', 'true ? RETRY']],
    tests: [sdk('client/transport/failure')],
  },
  'rule 2: every try has the same key': {
    edits: [[send, "'Idempotency-Key': key", "'Idempotency-Key': key && randomId()"]],
    tests: [sdk('client/actions/lost-reply')],
  },
  'rule 2: nothing is sent offline': {
    edits: [[intent, 'money && !isOnline', 'false']],
    tests: [rules, '-t', 'fails offline'],
  },
  'rule 2: a doubt holds back the next': {
    edits: [[sendTransfer, 'if (!doubt) return', 'return']],
    tests: [compared],
  },
  'rule 2: writes go out in order': {
    edits: [[intent, 'await ahead?.promise.catch(() => {})', '']],
    tests: [hooks('mutations/order-of-writes')],
  },
  'rule 2: a success is acted on once': {
    edits: [[intent, 'isTaken = true', '']],
    tests: [intentTest],
  },
  'rule 3: the app’s callbacks only watch': {
    edits: [
      [useCasinoMutation, 'reset: forget }', 'reset: forget, error }'],
      [useCasinoMutation, 'error: state?.error ?? null', 'error'],
    ],
    tests: [intentTest],
  },
  'rule 3: unclear is not failed': {
    edits: [[moneyCall, 'throw outcomeUnknown(id, cause)', 'throw cause']],
    tests: [sdk('client/transport/failure')],
  },
  'rule 3: noted before the send': {
    edits: [[sendTransfer, 'write({})', '']],
    tests: [sdk('wallet/wallet')],
  },
  'rule 3: an earlier row is not taken for the new one': {
    edits: [[sendTransfer, 'knownRows(before.records)', '{}']],
    tests: [compared],
  },
  'rule 3: records from during the send settle nothing': {
    edits: [[journal('check-records.ts'), "before.get(id)?.state !== 'sending'", 'true']],
    tests: [journal('looked-up-meanwhile')],
  },
  'rule 3: a list that lags is read again': {
    edits: [[sendTransfer, 'if (isOurs()) keepChecking(client)', '']],
    tests: [realLists],
  },
  'rule 3: a refused code may answer a resend': {
    edits: [[sendTransfer, 'isChallenge && !hasCode', 'isChallenge']],
    tests: [journal('challenged')],
  },
  'rule 3: the balance raises a doubt': {
    edits: [[sendTransfer, 'const mayHaveMoved = usesBalance', 'const mayHaveMoved = false']],
    tests: [realLists],
  },
}
