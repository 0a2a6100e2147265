/** A seeded generator: gives the next number in [0, 1). */
export type Random = () => number

/** Makes a generator (mulberry32 over an FNV-1a hash) that repeats for the same seed. */
export function createRandom(seed: string): Random {
  let value = 0x811c9dc5
  for (const character of seed) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193)
  return () => {
    value = (value + 0x6d2b79f5) | 0
    let mixed = Math.imul(value ^ (value >>> 15), value | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1))
}

/** The item at `index`, counting round the list. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length]
  if (item === undefined) throw new RangeError(`No item at ${index}`)
  return item
}

/** One of the items, each as likely as the next. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return cycle(items, between(random, 0, items.length - 1))
}
