import { vi } from 'vitest'

/** Lets `ms` pass, and React draw what happened meanwhile. */
export async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms)
  await vi.advanceTimersByTimeAsync(0)
}
