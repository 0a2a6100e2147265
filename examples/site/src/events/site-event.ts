import type { CasinoErrorKind, GameCategory } from '@casino/sdk'

/**
 * What happened on the site. None names a player or an order. Amounts are centavos, and `isFirst`
 * is absent where the member's records don't say.
 */
export type SiteEvent =
  | { type: 'page-view'; path: string }
  | { type: 'sign-up' }
  | { type: 'sign-in' }
  | { type: 'deposit-started'; amount: number; isFirst?: boolean }
  | { type: 'deposit-paid'; amount: number; isFirst?: boolean }
  | { type: 'withdrawal-asked'; amount: number }
  | { type: 'game-opened'; provider: string; code: string; category?: GameCategory }
  | { type: 'reward-claimed'; activity: string; amount?: number }
  /** `source` names the call that failed, or is `page` for a part of the site that threw. */
  | { type: 'error'; kind: CasinoErrorKind | 'crash'; source: string }

/** What a file in `events/` exports by default. */
export type SiteEventListener = (event: SiteEvent) => void
