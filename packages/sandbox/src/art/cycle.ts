/** The item that any number lands on when counting round and round a list. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items.at(Math.trunc(index) % items.length) ?? items[0]
}
