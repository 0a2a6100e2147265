/** Writes down what the player meant, what the network carried, and what the screen showed. */
export function createWitness() {
  const intents = []
  const sightings = []
  const log = []
  const start = Date.now()
  const lastShown = {}
  const latest = (kind) => intents.findLast((intent) => intent.kind === kind)
  const note = (line) => log.push(`${String(Date.now() - start).padStart(7)} ms ${line}`)

  return {
    intents,
    sightings,
    log,
    latest,
    note,
    onMoneyCall: (kind, exchange) => latest(kind).exchanges.push(exchange),
    onCommit({ actions, balance, records }, viewer) {
      const { deposit, withdrawal } = actions
      const warnings = [deposit, withdrawal].flatMap((form) => form.unsettled.transfers)
      const member = withdrawal.member.data?.account
      sightings.push({ viewer, member, balance, records, warnings })

      for (const [kind, action] of Object.entries(actions)) {
        const failure = 'failure' in action ? action.failure : action.error
        const success = action.isSuccess && action.data?.outcome !== 'not-eligible'
        const outcome = success ? 'success' : failure?.kind
        if (outcome && outcome !== lastShown[kind]) {
          const intent = latest(kind)
          const afterUnclear = intent.exchanges.some(({ unclear }) => unclear)
          intent.shown.push({ outcome, viewer, afterUnclear })
          note(`  ${kind} shows ${outcome}`)
        }
        lastShown[kind] = outcome
      }
    },
  }
}
