/** The breaches of the contract in the running test. setup.ts fails a test that leaves any. */
export const breaches: string[] = []

/** Hands over the breaches seen so far, which then no longer fail the test. */
export function takeBreaches(): string[] {
  return breaches.splice(0)
}
