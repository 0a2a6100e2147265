import type { CasinoClient } from './create-casino-client.js'

/** Runs `start`, unless an identical call of this sign-in is in flight: then it joins that one. */
export function once<Result>(
  client: CasinoClient,
  identity: readonly unknown[],
  start: () => Promise<Result>,
): Promise<Result> {
  const { inFlight } = client._internal.current()
  const key = JSON.stringify(identity)
  // The identity starts with the action's name, so equal keys have equal result types.
  const running = inFlight.get(key) as Promise<Result> | undefined
  if (running) return running

  const started = start().finally(() => inFlight.delete(key))
  inFlight.set(key, started)
  return started
}
