const lists = { deposit: 'deposits', withdrawal: 'withdrawals' }

/** How often an intent moved money: by the ledger where its amount marks it, else by the server. */
function timesMoved({ kind, account, amount, exchanges }, ledgers) {
  const rows = ledgers[account][lists[kind]]?.filter((row) => row.amount === amount)
  return (rows ?? exchanges.filter(({ accepted }) => accepted)).length
}

const showed = ({ shown }, wanted) => shown.some(({ outcome }) => outcome === wanted)

/** Each gives what breaks it, from the witness's notes, the ledgers and the last screens. */
export const invariants = {
  'no intent moved money twice': ({ intents, ledgers }) =>
    intents.filter((intent) => timesMoved(intent, ledgers) > 1),

  'no success was shown that the ledger lacks': ({ intents, ledgers }) =>
    intents.filter((intent) => showed(intent, 'success') && timesMoved(intent, ledgers) === 0),

  'every unclear outcome was shown as unclear': ({ intents, lastWarnings }) =>
    intents.filter((intent) => {
      const { kind, account, amount, exchanges, shown, left, checked } = intent
      if (!exchanges.some(({ unclear }) => unclear)) return false
      const misled = shown.some((one) => one.afterUnclear && one.outcome !== 'outcome-unknown')
      const warned = checked || lastWarnings[account].some((note) => note.amount === amount)
      return misled || (!left && !showed(intent, 'outcome-unknown')) || (kind in lists && !warned)
    }),

  'nobody saw another member’s data': ({ intents, sightings, ledgers }) => [
    ...sightings.filter(({ viewer, member = viewer, balance, records, warnings }) => {
      const isOwnRecord = ({ orderNumber }) =>
        ledgers[viewer]?.withdrawals.some((row) => row.orderNumber === orderNumber)
      const isOwnWarning = ({ amount }) =>
        intents.some((intent) => intent.amount === amount && intent.account === viewer)
      const own = member === viewer && records.every(isOwnRecord) && warnings.every(isOwnWarning)
      return !own || (!viewer && balance !== undefined)
    }),
    ...intents.filter(
      ({ account, shown, exchanges }) =>
        shown.some(({ viewer }) => viewer !== account) ||
        exchanges.some((exchange) => exchange.account !== account),
    ),
  ],

  'the balance shown is the ledger’s': ({ healed: { account, balance }, ledgers }) =>
    balance === ledgers[account]?.balance ? [] : [{ account, balance }],
}
