/** What is kept under an `Idempotency-Key`. It has no `reply` while the first request runs. */
export type KeyUse = { fingerprint: string; at: number; reply?: { status: number; body: string } }
