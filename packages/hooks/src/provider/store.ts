/** A value that `useSyncExternalStore` can follow. */
export type Store<Value> = {
  get(): Value
  set(value: Value): void
  subscribe(listener: () => void): () => void
}

/** Creates a store that holds `value`. */
export function createStore<Value>(value: Value): Store<Value> {
  const listeners = new Set<() => void>()
  let current = value
  return {
    get: () => current,
    set(next) {
      current = next
      for (const listener of [...listeners]) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}

/** Subscribes to nothing, for a `useSyncExternalStore` whose value never changes by itself. */
export const noSubscription = () => (): void => {}
