import { isCasinoError } from '@casino/sdk'

const MAX_RETRIES = 2
const MAX_WAIT_SECONDS = 5

/** Whether another try can help. It can't after a refusal, a wrong shape, or a long "slow down". */
export function retry(failures: number, error: unknown): boolean {
  if (failures >= MAX_RETRIES || !isCasinoError(error)) return false
  if (error.kind === 'rate-limited') return (error.retryAfterSeconds ?? 0) <= MAX_WAIT_SECONDS
  if (error.kind === 'bad-response') return error.field === undefined
  return isCasinoError(error, 'network', 'timeout', 'server')
}

/** Backs off from half a second, or waits as long as the server asked. */
export function retryDelay(failures: number, error: unknown): number {
  const asked = isCasinoError(error, 'rate-limited') ? (error.retryAfterSeconds ?? 2) : 0
  return Math.max(500 * 2 ** failures, asked * 1000)
}
