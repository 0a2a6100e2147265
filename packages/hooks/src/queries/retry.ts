import { isCasinoError, isUnsupported } from '@casino/sdk'
import { perSession } from '../provider/per-session.js'

/** The quick tries of one read, and of all that fail in a row. */
export const MAX_RETRIES = 2
const MAX_WAIT_SECONDS = 5

/** A client's quick tries since its last success. They are shared, or an outage would triple a page. */
export const quickTriesOf = perSession(() => ({ used: 0 }))

/** Whether a failure may pass by itself. A refusal or a wrong shape hardly does. */
export function mayPass(error: unknown): boolean {
  return (
    isCasinoError(error) &&
    !error.field &&
    !isCasinoError(error, 'rejected', 'validation', 'region-blocked')
  )
}

/** The seconds that the server asked to be left alone, if it did. */
export function askedSeconds(error: unknown): number | undefined {
  return isCasinoError(error) ? error.retryAfterSeconds : undefined
}

/** Whether a quick try can help. It can't after a refusal, a wrong shape, or a long "slow down". */
export function retry(failures: number, error: unknown): boolean {
  return (
    failures < MAX_RETRIES &&
    mayPass(error) &&
    !isUnsupported(error) &&
    (askedSeconds(error) ?? 0) <= MAX_WAIT_SECONDS &&
    isCasinoError(error, 'network', 'timeout', 'server', 'bad-response', 'rate-limited')
  )
}

/** Backs off from half a second, or waits as long as the server asked. */
export function retryDelay(failures: number, error: unknown): number {
  const asked = askedSeconds(error) ?? (isCasinoError(error, 'rate-limited') ? 2 : 0)
  return Math.max(500 * 2 ** failures, asked * 1000)
}
