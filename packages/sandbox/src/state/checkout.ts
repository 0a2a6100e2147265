import type { Translated } from '../server/language.js'
import type { Member } from './member.js'
import type { Deposit } from './records.js'

/** A way to deposit. Its bounds are centavos. */
export type PaymentMethod = {
  id: number
  type: string
  min: number
  max: number
  name: Translated
  /** Whether its deposits can be paid by a Pix code, besides at the cashier. */
  givesCode?: boolean
}

/** How one deposit can be paid, and until when. */
export type Checkout = {
  member: Member
  deposit: Deposit
  method: PaymentMethod
  /** What the cashier's address holds. */
  ticket: string
  returnUrl: string
  pixCode?: string
  expiresAt: number
}
