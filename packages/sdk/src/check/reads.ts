import type * as operations from '../generated/operations.js'
import * as sdk from '../index.js'

type Operations = typeof operations

/** The `operationId` of each `x-effect: read` call. */
export type ReadId = {
  [Id in keyof Operations]: Operations[Id]['effect'] extends 'read' ? Id : never
}[keyof Operations]

/** What earlier replies told, for the calls that need it. */
export type Known = { member?: sdk.Member; rebateId?: string }

/** Makes one call through its action, and gives what it read or, if it holds a list, that list. */
export type Read = (client: sdk.CasinoClient, known: Known) => Promise<unknown>

/** The reads that a back end may lack. The kit does without them. */
export const extensions: readonly ReadId[] = ['getWithdrawalRules', 'getProtection']

const plain =
  (action: (client: sdk.CasinoClient) => Promise<unknown>): Read =>
  (client) =>
    action(client)

/** Every read, in the order of the check. The type demands each, and admits nothing else. */
export const reads: Record<ReadId, Read> = {
  async getMember(client, known) {
    known.member = await sdk.getMember(client)
    return known.member
  },
  getCaptcha: plain(sdk.getCaptcha),
  listPaymentCategories: plain(sdk.listPaymentCategories),
  listPaymentMethods: plain(sdk.listPaymentMethods),
  listDeposits: plain(sdk.listDeposits),
  getWithdrawalRules: plain(sdk.getWithdrawalRules),
  listWithdrawals: plain(sdk.listWithdrawals),
  listPayoutAccounts: plain(sdk.listPayoutAccounts),
  listBankCards: plain(sdk.listBankCards),
  listPlatformBalances: plain(sdk.listPlatformBalances),
  listProviders: plain(sdk.listProviders),
  listGames: plain(sdk.listGames),
  listPopularGames: plain(sdk.listPopularGames),
  listPromotedGames: plain(sdk.listPromotedGames),
  listFavoriteGames: plain(sdk.listFavoriteGames),
  listBets: plain(sdk.listBets),
  async listRebates(client, known) {
    const { items } = await sdk.listRebates(client)
    known.rebateId = items[0]?.id
    return items
  },
  listRebateDetails: (client, { rebateId = '0' }) => sdk.listRebateDetails(client, { rebateId }),
  listProfilePictures: plain(sdk.listProfilePictures),
  getProfilePicture: plain(sdk.getProfilePicture),
  listLanguages: plain(sdk.listLanguages),
  getSiteConfig: plain(sdk.getSiteConfig),
  listSocialLinks: plain(sdk.listSocialLinks),
  checkFirstDeposit: plain(sdk.checkFirstDeposit),
  checkDailyWheel: async (client) => (await sdk.checkDailyWheel(client)).prizes,
  checkInvitation: plain(sdk.checkInvitation),
  checkLossRelief: plain(sdk.checkLossRelief),
  checkRechargeRebate: async (client) => (await sdk.checkRechargeRebate(client)).rebates,
  checkLotteryWheel: async (client) => (await sdk.checkLotteryWheel(client)).prizes,
  listActivityDetails: plain(sdk.listActivityDetails),
  getVip: async (client) => (await sdk.getVip(client)).levels,
  listVipRewards: plain(sdk.listVipRewards),
  listReliefPayments: plain(sdk.listReliefPayments),
  listAgencyRewards: plain(sdk.listAgencyRewards),
  listInvitations: plain(sdk.listInvitations),
  listAgencyRechargeTiers: plain(sdk.listAgencyRechargeTiers),
  listAgencyBettingTiers: plain(sdk.listAgencyBettingTiers),
  listAgencySettlementRules: plain(sdk.listAgencySettlementRules),
  listSupportChannels: plain(sdk.listSupportChannels),
  listNotifications: plain(sdk.listNotifications),
  listAnnouncements: plain(sdk.listAnnouncements),
  listOrders: plain(sdk.listOrders),
  listFees: plain(sdk.listFees),
  listOrderAssociations: plain(sdk.listOrderAssociations),
  getProtection: async (client) => (await sdk.getProtection(client)).limits,
}

/** Whether a call only reads. */
export function isReadId(id: string): id is ReadId {
  return Object.hasOwn(reads, id)
}

/** The ids of all reads, in order. */
export const readIds: readonly ReadId[] = Object.keys(reads).filter(isReadId)

/** The reads without which nobody can register, deposit, play and withdraw. */
export const essentials: readonly ReadId[] = [
  'getMember',
  'getCaptcha',
  'listPaymentMethods',
  'listDeposits',
  'listWithdrawals',
  'listPayoutAccounts',
  'listGames',
]
