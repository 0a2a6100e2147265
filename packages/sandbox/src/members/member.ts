import type { Protection } from '../protection/limits.js'
import type { Wire } from '../server/operation.js'
import type { Bet, Deposit, Entry, Withdrawal } from '../wallet/ledger.js'
import type { World } from '../world/world.js'

/** Who a member is. */
export type Identity = {
  id: number
  account: string
  realName: string
  phone: string
  /** Absent after signing up by phone or social login. */
  password?: string
  withdrawalPassword?: string
  nickname?: string
  email?: string
  cpf?: string
  gender?: number
  pictureId?: number
  site?: string
  isDemo?: boolean
}

/** A member and all that they have done. Amounts are centavos; lists are oldest first. */
export type Member = Identity & {
  createdAt: number
  inviteCode: string
  inviter?: Member
  invitees: { member: Member; at: number }[]
  balance: number
  deposited: number
  wagered: number
  wageringOwed: number
  vipLevel: number
  entries: Entry[]
  deposits: Deposit[]
  withdrawals: Withdrawal[]
  bets: Bet[]
  /** Funds held at each game platform, by the provider's code. */
  platforms: Map<string, number>
  /** When each reward was taken, by a key that names it. */
  claims: Map<string, number>
  favorites: Set<number>
  payoutAccounts: Wire['PayoutAccount'][]
  /** It outlasts its account, so that removing that opens no way round `ownCpfOnly`. */
  firstPayoutCpf?: string
  bankCards: Wire['BankCard'][]
  protection: Protection
}

/** A member who has just joined. */
export function createMember(world: World, identity: Identity): Member {
  return {
    ...identity,
    createdAt: world.now(),
    inviteCode: `AMIGO${identity.id}`,
    inviter: undefined,
    invitees: [],
    balance: 0,
    deposited: 0,
    wagered: 0,
    wageringOwed: 0,
    vipLevel: 0,
    entries: [],
    deposits: [],
    withdrawals: [],
    bets: [],
    platforms: new Map(),
    claims: new Map(),
    favorites: new Set(),
    payoutAccounts: [],
    bankCards: [],
    protection: { limits: new Map(), activity: [] },
  }
}
