import * as fc from 'fast-check'

/** Seeded chance: the same seed gives the same journey. */
export function createDice(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 })
  const below = (limit) => numbers.next().value % limit
  return { below, pick: (choices) => choices[below(choices.length)] }
}
