import {
	CasinoError,
	Game,
	ListGamesParameters,
	Page,
	CasinoClient,
	ActivityDetails,
	Activity,
	ActivityStatus,
	AgencyTier,
	RecordFilter,
	AgencyPage,
	AgencyReward,
	SettlementRule,
	Invitation,
	Captcha,
	Member,
	ListBetsParameters,
	BetPage,
	ListProvidersParameters,
	GameProvider,
	ListRebateDetailsParameters,
	RebateDetail,
	ListRebatesParameters,
	RebatePage,
	Announcement,
	Notice,
	SupportChannel,
	Fee,
	OrderAssociation,
	ListOrdersParameters,
	OrderPage,
	ProfilePicture,
	ProfilePictures,
	GetNetResultParameters,
	NetResult,
	Protection,
	StatementOptions,
	Statement,
	SiteParameters,
	SiteLanguage,
	SiteConfig,
	SocialLink,
	RewardPage,
	ReliefPayment,
	VipLevel,
	Vip,
	VipReward,
	BankCard,
	ListTransfersParameters,
	Transfer,
	PaymentCategory,
	PaymentMethod,
	PayoutAccount,
	ListPlatformBalancesParameters,
	PlatformBalance,
	DepositChoice,
	StartedDeposit,
	GetWithdrawalRulesParameters,
	WithdrawalRules,
	DefinedAction
} from '../sdk/index.js';
import {
	UseQueryOptions,
	DataTag,
	QueryFunction,
	UseInfiniteQueryOptions,
	DehydratedState,
	QueryClient,
	QueryKey
} from "@tanstack/react-query";
type QueryScope = {
	api: string;
	site: string | undefined;
	language: string;
	member?: {
		client: number;
		epoch: number;
	};
};
type QueryName<Name = string> = readonly [
	name: Name,
	...parameters: unknown[]
];
type CasinoQueryKey = readonly [
	"casino",
	QueryScope,
	...QueryName
];
type ExportedQueryName = "activityDetails" | "activity" | "agencyBettingTiers" | "agencyRechargeTiers" | "agencyRewards" | "agencySettlementRules" | "invitations" | "captcha" | "currentMember" | "bets" | "favoriteGames" | "games" | "popularGames" | "promotedGames" | "providers" | "rebateDetails" | "rebates" | "announcements" | "notifications" | "supportChannels" | "fees" | "orderAssociations" | "orders" | "profilePicture" | "profilePictures" | "netResult" | "protection" | "statement" | "languages" | "siteConfig" | "socialLinks" | "reliefPayments" | "vipLevels" | "vip" | "vipRewards" | "bankCards" | "deposits" | "paymentCategories" | "paymentMethods" | "payoutAccounts" | "platformBalances" | "startedDeposit" | "unpaidDeposits" | "withdrawalRules" | "withdrawals";
type KitQueryName = Exclude<ExportedQueryName, "currentMember"> | "member" | "transferFindings";
type OwnQueryName = `own:${string}`;
type QueryReference = KitQueryName | { readonly queryName: OwnQueryName };
type CasinoQueryOptions<Data> = Omit<UseQueryOptions<Data, CasinoError, Data, CasinoQueryKey>, "queryFn"> & {
	queryKey: DataTag<CasinoQueryKey, Data, CasinoError>;
	queryFn?: QueryFunction<Data, CasinoQueryKey>;
};
type QuerySettings<Data> = Omit<CasinoQueryOptions<Data>, "queryKey" | "queryFn">;
type GamesParameters = Omit<ListGamesParameters, "signal" | "page">;
type GameList = {
	items: Game[];
	total?: number;
};
type GamesQueryOptions<Selected = GameList> = Omit<UseInfiniteQueryOptions<Page<Game>, CasinoError, Selected, CasinoQueryKey, number>, "queryFn"> & { queryFn?: QueryFunction<Page<Game>, CasinoQueryKey, number> };
declare function gamesQuery(client: CasinoClient, given?: GamesParameters): GamesQueryOptions;
type CasinoState = {
	memberId: string | undefined;
	queries: DehydratedState["queries"];
};
declare function dehydrateCasino(queryClient: QueryClient, client: CasinoClient): Promise<CasinoState>;
declare function activityDetailsQuery(client: CasinoClient): CasinoQueryOptions<ActivityDetails[]>;
declare function activityQuery(client: CasinoClient, parameters: { activity: Activity }): CasinoQueryOptions<ActivityStatus>;
declare function agencyBettingTiersQuery(client: CasinoClient): CasinoQueryOptions<AgencyTier[]>;
declare function agencyRechargeTiersQuery(client: CasinoClient): CasinoQueryOptions<AgencyTier[]>;
declare function agencyRewardsQuery(client: CasinoClient, parameters?: RecordFilter): CasinoQueryOptions<AgencyPage<AgencyReward>>;
declare function agencySettlementRulesQuery(client: CasinoClient): CasinoQueryOptions<SettlementRule[]>;
declare function invitationsQuery(client: CasinoClient, parameters?: RecordFilter): CasinoQueryOptions<AgencyPage<Invitation>>;
declare function captchaQuery(client: CasinoClient, { owner }: { owner: string }): CasinoQueryOptions<Captcha>;
declare function currentMemberQuery(client: CasinoClient): CasinoQueryOptions<Member>;
declare function betsQuery(client: CasinoClient, parameters?: Omit<ListBetsParameters, "signal">): CasinoQueryOptions<BetPage>;
declare function favoriteGamesQuery(client: CasinoClient): CasinoQueryOptions<Game[]>;
declare function popularGamesQuery(client: CasinoClient): CasinoQueryOptions<Game[]>;
declare function promotedGamesQuery(client: CasinoClient): CasinoQueryOptions<Game[]>;
declare function providersQuery(client: CasinoClient, given?: Omit<ListProvidersParameters, "signal">): CasinoQueryOptions<GameProvider[]>;
declare function rebateDetailsQuery(client: CasinoClient, parameters: Omit<ListRebateDetailsParameters, "signal">): CasinoQueryOptions<RebateDetail[]>;
declare function rebatesQuery(client: CasinoClient, parameters?: Omit<ListRebatesParameters, "signal">): CasinoQueryOptions<RebatePage>;
declare function announcementsQuery(client: CasinoClient): CasinoQueryOptions<Announcement[]>;
declare function notificationsQuery(client: CasinoClient): CasinoQueryOptions<Notice[]>;
declare function supportChannelsQuery(client: CasinoClient): CasinoQueryOptions<SupportChannel[]>;
declare function feesQuery(client: CasinoClient, parameters?: RecordFilter): CasinoQueryOptions<Page<Fee>>;
declare function orderAssociationsQuery(client: CasinoClient, parameters?: RecordFilter): CasinoQueryOptions<Page<OrderAssociation>>;
declare function ordersQuery(client: CasinoClient, parameters?: Omit<ListOrdersParameters, "signal">): CasinoQueryOptions<OrderPage>;
declare function profilePictureQuery(client: CasinoClient): CasinoQueryOptions<ProfilePicture | null>;
declare function profilePicturesQuery(client: CasinoClient): CasinoQueryOptions<ProfilePictures>;
declare function netResultQuery(client: CasinoClient, parameters: Omit<GetNetResultParameters, "signal">): CasinoQueryOptions<NetResult>;
declare function protectionQuery(client: CasinoClient): CasinoQueryOptions<Protection>;
declare function statementQuery(client: CasinoClient, parameters: StatementOptions): CasinoQueryOptions<Statement>;
declare function languagesQuery(client: CasinoClient, parameters?: Omit<SiteParameters, "signal">): CasinoQueryOptions<SiteLanguage[]>;
declare function siteConfigQuery(client: CasinoClient, parameters?: Omit<SiteParameters, "signal">): CasinoQueryOptions<SiteConfig>;
declare function socialLinksQuery(client: CasinoClient, parameters?: Omit<SiteParameters, "signal">): CasinoQueryOptions<SocialLink[]>;
declare function reliefPaymentsQuery(client: CasinoClient, parameters?: RecordFilter): CasinoQueryOptions<RewardPage<ReliefPayment>>;
declare function vipLevelsQuery(client: CasinoClient): CasinoQueryOptions<VipLevel[]>;
declare function vipQuery(client: CasinoClient): CasinoQueryOptions<Vip>;
declare function vipRewardsQuery(client: CasinoClient, parameters?: RecordFilter): CasinoQueryOptions<RewardPage<VipReward>>;
declare function bankCardsQuery(client: CasinoClient): CasinoQueryOptions<BankCard[]>;
declare function depositsQuery(client: CasinoClient, parameters?: Omit<ListTransfersParameters, "signal">): CasinoQueryOptions<Page<Transfer>>;
declare function paymentCategoriesQuery(client: CasinoClient): CasinoQueryOptions<PaymentCategory[]>;
declare function paymentMethodsQuery(client: CasinoClient): CasinoQueryOptions<PaymentMethod[]>;
declare function payoutAccountsQuery(client: CasinoClient): CasinoQueryOptions<PayoutAccount[]>;
declare function platformBalancesQuery(client: CasinoClient, parameters?: Omit<ListPlatformBalancesParameters, "signal">): CasinoQueryOptions<PlatformBalance[]>;
declare function startedDepositQuery(client: CasinoClient, { orderNumber }?: DepositChoice): CasinoQueryOptions<StartedDeposit | null>;
declare function unpaidDepositsQuery(client: CasinoClient): CasinoQueryOptions<StartedDeposit[]>;
declare function withdrawalRulesQuery(client: CasinoClient, parameters?: Omit<GetWithdrawalRulesParameters, "signal">): CasinoQueryOptions<WithdrawalRules>;
declare function withdrawalsQuery(client: CasinoClient, parameters?: Omit<ListTransfersParameters, "signal">): CasinoQueryOptions<Page<Transfer>>;
declare function casinoQueryKey({ baseUrl: api }: CasinoClient, query?: QueryReference): QueryKey;
type QueryDefinition<Reply> = QuerySettings<Reply> & { scope?: "member" | "public" };
type DefinedQuery<Fields, Reply> = {
	(client: CasinoClient, fields: Fields): CasinoQueryOptions<Reply>;
	readonly queryName: OwnQueryName;
};
declare function defineQuery<Fields, Reply>(action: DefinedAction<Fields, Reply, "read">, { scope, ...settings }?: QueryDefinition<NoInfer<Reply>>): DefinedQuery<Fields, Reply>;
declare function reloadMemberQueries(queryClient: QueryClient, { baseUrl, session }: CasinoClient, { names, money }: {
	names?: readonly QueryReference[];
	money?: boolean;
}): Promise<void>;
export {
	type CasinoQueryKey,
	type CasinoQueryOptions,
	type CasinoState,
	type DefinedQuery,
	type GameList,
	type GamesParameters,
	type GamesQueryOptions,
	type QueryDefinition,
	type QueryReference,
	type QueryScope,
	activityDetailsQuery,
	activityQuery,
	agencyBettingTiersQuery,
	agencyRechargeTiersQuery,
	agencyRewardsQuery,
	agencySettlementRulesQuery,
	announcementsQuery,
	bankCardsQuery,
	betsQuery,
	captchaQuery,
	casinoQueryKey,
	currentMemberQuery,
	defineQuery,
	dehydrateCasino,
	depositsQuery,
	favoriteGamesQuery,
	feesQuery,
	gamesQuery,
	invitationsQuery,
	languagesQuery,
	netResultQuery,
	notificationsQuery,
	orderAssociationsQuery,
	ordersQuery,
	paymentCategoriesQuery,
	paymentMethodsQuery,
	payoutAccountsQuery,
	platformBalancesQuery,
	popularGamesQuery,
	profilePictureQuery,
	profilePicturesQuery,
	promotedGamesQuery,
	protectionQuery,
	providersQuery,
	rebateDetailsQuery,
	rebatesQuery,
	reliefPaymentsQuery,
	reloadMemberQueries as reloadQueries,
	siteConfigQuery,
	socialLinksQuery,
	startedDepositQuery,
	statementQuery,
	supportChannelsQuery,
	unpaidDepositsQuery,
	vipLevelsQuery,
	vipQuery,
	vipRewardsQuery,
	withdrawalRulesQuery,
	withdrawalsQuery
};
