/** States as attributes: `{ pending: true }` is `data-pending`, and a false state is absent. */
export function flags(states: Record<string, unknown>): Record<`data-${string}`, ''> {
  const on = Object.keys(states).filter((name) => states[name])
  return Object.fromEntries(on.map((name) => [`data-${name}`, '']))
}
