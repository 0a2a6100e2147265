/** The name of each of a member's queries, so that a reload can't ask for one that isn't there. */
export type MemberQueryName =
  | 'activity'
  | 'agencyBettingTiers'
  | 'agencyRechargeTiers'
  | 'agencyRewards'
  | 'agencySettlementRules'
  | 'bankCards'
  | 'bets'
  | 'deposits'
  | 'favoriteGames'
  | 'fees'
  | 'invitations'
  | 'member'
  | 'netResult'
  | 'notifications'
  | 'orderAssociations'
  | 'orders'
  | 'paymentCategories'
  | 'paymentMethods'
  | 'payoutAccounts'
  | 'platformBalances'
  | 'popularGames'
  | 'profilePicture'
  | 'promotedGames'
  | 'protection'
  | 'rebateDetails'
  | 'rebates'
  | 'reliefPayments'
  | 'startedDeposit'
  | 'statement'
  | 'transferFindings'
  | 'unpaidDeposits'
  | 'vip'
  | 'vipRewards'
  | 'withdrawalRules'
  | 'withdrawals'

/** The name of each query whose data is the same for everyone. */
export type PublicQueryName =
  | 'activityDetails'
  | 'announcements'
  | 'captcha'
  | 'games'
  | 'languages'
  | 'popularGames'
  | 'profilePictures'
  | 'promotedGames'
  | 'providers'
  | 'siteConfig'
  | 'socialLinks'
  | 'supportChannels'
  | 'vipLevels'

/** The name of an app's own query. The prefix keeps it apart from any that the kit has, or gets. */
export type OwnQueryName = `own:${string}`

/** One of the kit's queries by its name, or one of your own as `defineQuery` gave it. */
export type QueryReference =
  MemberQueryName | PublicQueryName | { readonly queryName: OwnQueryName }

/** The name that a query has in its key. */
export function nameOf(query: QueryReference): string {
  return typeof query === 'string' ? query : query.queryName
}
