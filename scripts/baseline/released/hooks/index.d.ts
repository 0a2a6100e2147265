import {
	CasinoError,
	ActivityStatus,
	Activity,
	ActivityDetails,
	ClaimResult,
	AgencyTier,
	SettlementRule,
	AgencyPage,
	AgencyReward,
	RecordFilter,
	Invitation,
	RegisterSubordinateParameters,
	Captcha,
	Member,
	LoginParameters,
	RegisterParameters,
	SessionEvent,
	PixKeyType,
	BetPage,
	ListBetsParameters,
	Game,
	GameCategory,
	LaunchedGame,
	GameReference,
	LaunchGameParameters,
	GameProvider,
	ListProvidersParameters,
	RebateDetail,
	ListRebateDetailsParameters,
	RebatePage,
	ListRebatesParameters,
	Announcement,
	Notice,
	SupportChannel,
	Page,
	Fee,
	OrderAssociation,
	OrderPage,
	ListOrdersParameters,
	UpdateProfileParameters,
	ProfilePicture,
	ProfilePictures,
	SetProfilePictureParameters,
	LimitKind,
	LimitPeriod,
	InitialLimit,
	DepositAllowance,
	Limit,
	Protection,
	PauseAccountParameters,
	RemoveLimitParameters,
	Restriction,
	SelfExcludeParameters,
	SetLimitParameters,
	Statement,
	StatementOptions,
	CasinoClient,
	WithdrawalRules,
	BindEmailParameters,
	ChangePasswordParameters,
	PasswordVerification,
	VerifyPasswordParameters,
	SiteLanguage,
	SiteParameters,
	SiteConfig,
	SocialLink,
	FormatAmountOptions,
	RewardPage,
	ReliefPayment,
	Vip,
	VipProgress,
	VipReward,
	PaymentMethod,
	PayoutAccount,
	BankCard,
	CreatedDeposit,
	CreateDepositParameters,
	UnsettledTransfer,
	Transfer,
	ListTransfersParameters,
	PaymentCategory,
	PlatformBalance,
	ListPlatformBalancesParameters,
	RemoveBankCardParameters,
	SavePayoutAccountParameters,
	SetWithdrawalPasswordParameters,
	StartedDeposit,
	SubmitWithdrawalParameters,
	WithdrawalEstimate
} from '../sdk/index.js';
import { UseQueryResult, UseQueryOptions, MutationStatus, UseInfiniteQueryResult } from "@tanstack/react-query";
import { CasinoQueryKey, GameList, GamesParameters, GamesQueryOptions } from "./query.js";
export {
	CasinoQueryOptions,
	QueryScope,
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
	currentMemberQuery,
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
	siteConfigQuery,
	socialLinksQuery,
	startedDepositQuery,
	statementQuery,
	supportChannelsQuery,
	vipQuery,
	vipRewardsQuery,
	withdrawalRulesQuery,
	withdrawalsQuery
} from "./query.js";
import * as z from "zod/mini";
import { FormEvent, ChangeEvent, ReactNode, ReactElement } from "react";
declare const activitiesMessages: {
	readonly "activities.claimed": string;
	readonly "activities.not-eligible": string;
	readonly "activities.won": string;
	readonly "activities.no-prize": string;
	readonly "activities.no-spins": string;
	readonly "activities.no-rebates": string;
	readonly "activities.load-failed": string;
};
type QueryOverrides<Data, Selected = Data> = Omit<UseQueryOptions<Data, CasinoError, Selected, CasinoQueryKey>, "queryKey" | "queryFn" | "queryHash" | "queryKeyHashFn" | "initialData">;
type QueryParameter<Data, Selected = Data> = { query?: QueryOverrides<Data, Selected> };
type CasinoQueryResult<Data> = UseQueryResult<Data, CasinoError>;
declare function useActivity<Selected = ActivityStatus>({ query, ...parameters }: { activity: Activity } & QueryParameter<ActivityStatus, Selected>): CasinoQueryResult<Selected>;
declare function useActivityDetails<Selected = ActivityDetails[]>({ query, }?: QueryParameter<ActivityDetails[], Selected>): CasinoQueryResult<Selected>;
type WithoutSecrets<Value> = Value extends object ? Omit<Value, `${string}${"password" | "Password"}${string}`> : Value;
type MutationCallbacks<Result> = {
	onSuccess?(result: Result): void;
	onError?(error: CasinoError): void;
};
type MutationParameter<Result> = { mutation?: MutationCallbacks<Result> };
type CasinoMutationResult<Parameters, Result> = {
	mutate(parameters: Parameters): void;
	mutateAsync(parameters: Parameters): Promise<Result>;
	reset(): void;
	status: MutationStatus;
	isIdle: boolean;
	isPending: boolean;
	isSuccess: boolean;
	isError: boolean;
	data: Result | undefined;
	error: CasinoError | null;
	variables: WithoutSecrets<Parameters> | undefined;
};
type ActivityClaim = CasinoMutationResult<{ rebateId?: string }, ClaimResult> & { notice: string | undefined };
declare function useClaimActivity({ activity, mutation, }: { activity: Activity } & MutationParameter<ClaimResult>): ActivityClaim;
declare const agencyMessages: {
	readonly "agency.no-subordinates": string;
	readonly "agency.subordinate-registered": string;
	readonly "rule.invite-code.required": string;
	readonly "rule.invitee-id.required": string;
};
type Messages = Readonly<Record<string, string | undefined>>;
type MessageValues = Readonly<Record<string, string | number | undefined>>;
type Translate<Key extends string = string> = (key: Key, values?: MessageValues) => string;
type Rule<Value, Input = string> = z.ZodMiniType<Value, Input>;
type SubordinateValues = Record<"phone" | "inviteCode" | "inviteeId", string>;
declare function subordinateSchema(): Rule<SubordinateValues, SubordinateValues>;
type AgencyMechanism = {
	recharge: CasinoQueryResult<AgencyTier[]>;
	betting: CasinoQueryResult<AgencyTier[]>;
	settlement: CasinoQueryResult<SettlementRule[]>;
	isError: boolean;
	retry(): void;
};
declare function useAgencyMechanism(): AgencyMechanism;
declare function useAgencyRewards<Selected = AgencyPage<AgencyReward>>({ query, ...parameters }?: RecordFilter & QueryParameter<AgencyPage<AgencyReward>, Selected>): CasinoQueryResult<Selected>;
declare function useInvitations<Selected = AgencyPage<Invitation>>({ query, ...parameters }?: RecordFilter & QueryParameter<AgencyPage<Invitation>, Selected>): CasinoQueryResult<Selected>;
type Invite = {
	memberId: string;
	inviterId?: string;
	code?: string;
	link?: string;
};
type UseInviteParameters = { registrationUrl?: string };
declare function useInvite({ registrationUrl, }?: UseInviteParameters): CasinoQueryResult<Invite>;
declare function useRegisterSubordinate({ mutation, }?: MutationParameter<void>): CasinoMutationResult<RegisterSubordinateParameters, void>;
type InputHints = {
	type?: "text" | "password" | "tel" | "checkbox" | "date";
	inputMode?: "text" | "decimal" | "numeric" | "tel" | "email";
	autoComplete?: string;
	autoCapitalize?: "none" | "words" | "characters";
	spellCheck?: boolean;
};
type FormValues = Record<string, string | boolean>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type FieldProps = InputHints & {
	id: string;
	name: string;
	value?: string;
	checked?: boolean;
	onChange(event: ChangeEvent<Control>): void;
	onBlur(): void;
	"aria-invalid"?: true;
	"aria-describedby"?: string;
};
type RadioProps = Omit<FieldProps, keyof InputHints> & { type: "radio" };
type Field = {
	props: FieldProps;
	radio(value: string): RadioProps;
	error: string | undefined;
	errorId: string;
};
type CasinoForm<Values extends FormValues> = {
	props: {
		onSubmit(event: FormEvent<HTMLFormElement>): void;
		noValidate: true;
		method: "post";
	};
	field(name: keyof Values & string): Field;
	values: Values;
	setValue<Name extends keyof Values & string>(name: Name, value: Values[Name]): void;
	clear(name: keyof Values & string): void;
	reset(): void;
	error: string | undefined;
	failure: CasinoError | null;
	isPending: boolean;
	isSuccess: boolean;
};
type FormParameters<Result> = { onSuccess?(result: Result): void };
declare function useSubordinateForm({ onSuccess, }?: FormParameters<void>): CasinoForm<SubordinateValues>;
declare function birthDateRule({ today }?: { today?: string }): Rule<string>;
type LoginValues = {
	account: string;
	password: string;
	captcha: string;
};
declare function loginSchema(): Rule<LoginValues, LoginValues>;
declare const authMessages: {
	readonly "auth.registered": string;
	readonly "auth.register-failed": string;
	readonly "auth.expired": string;
	readonly "auth.system-prompt": string;
};
type RegisterSteps = {
	withdrawalPassword?: boolean;
	cpf?: boolean;
	birthDate?: boolean;
	limits?: boolean;
};
type TextName = "confirmPassword" | "realName" | "phone" | "inviteCode" | "withdrawalPassword" | "cpf" | "birthDate" | "depositLimit" | "lossLimit" | "timeLimit";
type RegisterValues = LoginValues & Record<TextName, string> & {
	adult: boolean;
	terms: boolean;
};
type ValidRegistration = LoginValues & Record<"confirmPassword" | "realName" | "phone", string> & Record<"inviteCode" | "withdrawalPassword" | "cpf" | "birthDate", string | undefined> & Record<"depositLimit" | "lossLimit" | "timeLimit", number | undefined>;
declare function registerSchema({ steps, language, }?: {
	steps?: RegisterSteps;
	language?: string;
}): Rule<ValidRegistration, RegisterValues>;
type AuthModalView = "login" | "register";
type AuthModal = {
	view: AuthModalView | undefined;
	open(view: AuthModalView): void;
	close(): void;
};
declare function useAuthModal(): AuthModal;
declare function useCaptcha({ query }?: QueryParameter<Captcha>): CasinoQueryResult<Captcha>;
type CaptchaForm<Values extends FormValues> = CasinoForm<Values> & {
	captcha: CasinoQueryResult<Captcha>;
	renewCaptcha(): void;
};
declare function useLogin({ mutation, }?: MutationParameter<Member>): CasinoMutationResult<LoginParameters, Member>;
declare function useLoginForm({ onSuccess }?: FormParameters<Member>): CaptchaForm<LoginValues>;
declare function useLogout({ mutation, }?: MutationParameter<void>): CasinoMutationResult<void, void>;
declare function useMember<Selected = Member>({ query, }?: QueryParameter<Member, Selected>): CasinoQueryResult<Selected>;
declare function useRegister({ mutation, }?: MutationParameter<Member>): CasinoMutationResult<RegisterParameters, Member>;
type UseRegisterFormParameters = FormParameters<Member> & {
	steps?: RegisterSteps;
	inviteCode?: string;
};
type RegisterForm = CaptchaForm<RegisterValues> & { steps: RegisterSteps };
declare function useRegisterForm({ steps: wanted, inviteCode, onSuccess, }?: UseRegisterFormParameters): RegisterForm;
type SessionStatus = "unknown" | "visitor" | "member";
declare function useSession(): {
	status: SessionStatus;
	epoch: number;
};
declare function useSessionEvent(listener: (event: SessionEvent) => void): void;
declare function passwordRule(): Rule<string>;
declare function newPasswordRule(): Rule<string>;
declare function withdrawalPasswordRule(): Rule<string>;
declare function pixKeyRule(type: PixKeyType): Rule<string>;
type AmountRuleOptions = {
	language?: string;
	min?: number;
	max?: number;
	balance?: number;
};
declare function amountRule({ language, min, max, balance }?: AmountRuleOptions): Rule<number>;
declare function minutesRule(): Rule<number>;
declare const ruleMessages: {
	readonly "rule.account.required": string;
	readonly "rule.password.required": string;
	readonly "rule.password.too-short": string;
	readonly "rule.password.mismatch": string;
	readonly "rule.password.unchanged": string;
	readonly "rule.withdrawal-password.required": string;
	readonly "rule.withdrawal-password.format": string;
	readonly "rule.captcha.required": string;
	readonly "rule.name.required": string;
	readonly "rule.adult.required": string;
	readonly "rule.terms.required": string;
	readonly "rule.birth-date.required": string;
	readonly "rule.birth-date.invalid": string;
	readonly "rule.birth-date.under-age": string;
	readonly "rule.minutes.invalid": string;
	readonly "rule.amount.empty": string;
	readonly "rule.amount.invalid": string;
	readonly "rule.amount.negative": string;
	readonly "rule.amount.ambiguous": string;
	readonly "rule.amount.too-large": string;
	readonly "rule.amount.below-min": string;
	readonly "rule.amount.above-max": string;
	readonly "rule.amount.above-balance": string;
	readonly "rule.method.required": string;
	readonly "rule.payout-account.required": string;
	readonly "rule.key-type.required": string;
	readonly "rule.cpf.empty": string;
	readonly "rule.cpf.format": string;
	readonly "rule.cnpj.empty": string;
	readonly "rule.cnpj.format": string;
	readonly "rule.phone.empty": string;
	readonly "rule.phone.format": string;
	readonly "rule.email.empty": string;
	readonly "rule.email.format": string;
	readonly "rule.evp.empty": string;
	readonly "rule.evp.format": string;
	readonly "rule.key.check-digits": string;
	readonly "rule.key.area-code": string;
	readonly "rule.key.too-long": string;
};
declare const gamesMessages: {
	readonly "games.category.slot": string;
	readonly "games.category.crash": string;
	readonly "games.category.live": string;
	readonly "games.category.casino": string;
	readonly "games.category.card": string;
	readonly "games.category.fish": string;
	readonly "games.category.arcade": string;
	readonly "games.category.bingo": string;
	readonly "games.category.lottery": string;
	readonly "games.category.sports": string;
	readonly "games.category.video": string;
	readonly "games.tag.hot": string;
	readonly "games.tag.new": string;
	readonly "games.tag.jackpot": string;
	readonly "games.favorite-failed": string;
	readonly "games.favorites-failed": string;
};
declare function useBets<Selected = BetPage>({ query, ...parameters }?: Omit<ListBetsParameters, "signal"> & QueryParameter<BetPage, Selected>): CasinoQueryResult<Selected>;
type UseFavoriteGameParameters = MutationParameter<void> & { game: Game };
type FavoriteGame = {
	isFavorite: boolean;
	toggle(): void;
	error: CasinoError | null;
};
declare function useFavoriteGame({ game, mutation }: UseFavoriteGameParameters): FavoriteGame;
declare function useFavoriteGames({ query, }?: { query?: Omit<QueryOverrides<Game[]>, "select"> }): CasinoQueryResult<Game[]>;
type GameLabels = {
	category(category: GameCategory): string;
	tag(tag: string): string;
};
declare function useGameLabels(): GameLabels;
type UseGamesParameters = GamesParameters & { query?: Omit<GamesQueryOptions, "queryKey" | "queryFn" | "initialPageParam" | "getNextPageParam" | "select"> };
type GamesResult = UseInfiniteQueryResult<GameList, CasinoError>;
declare function useGames({ query, ...parameters }?: UseGamesParameters): GamesResult;
type UseGameSearchParameters = Omit<UseGamesParameters, "keyword"> & {
	text: string;
	delayMs?: number;
};
type GameSearch = {
	keyword: string;
	isSearching: boolean;
	games: GamesResult;
};
declare function useGameSearch({ text, delayMs, query, ...filter }: UseGameSearchParameters): GameSearch;
type GameSession = {
	status: MutationStatus;
	data: LaunchedGame | undefined;
	error: CasinoError | null;
	retry(): void;
};
declare function useGameSession({ game }: { game: GameReference | undefined }): GameSession;
declare function useLaunchGame({ mutation, }?: MutationParameter<LaunchedGame>): CasinoMutationResult<LaunchGameParameters, LaunchedGame>;
declare function usePopularGames<Selected = Game[]>({ query, }?: QueryParameter<Game[], Selected>): CasinoQueryResult<Selected>;
declare function usePromotedGames<Selected = Game[]>({ query, }?: QueryParameter<Game[], Selected>): CasinoQueryResult<Selected>;
declare function useProviders<Selected = GameProvider[]>({ query, ...parameters }?: Omit<ListProvidersParameters, "signal"> & QueryParameter<GameProvider[], Selected>): CasinoQueryResult<Selected>;
declare function useRebateDetails<Selected = RebateDetail[]>({ query, ...parameters }: Omit<ListRebateDetailsParameters, "signal"> & QueryParameter<RebateDetail[], Selected>): CasinoQueryResult<Selected>;
declare function useRebates<Selected = RebatePage>({ query, ...parameters }?: Omit<ListRebatesParameters, "signal"> & QueryParameter<RebatePage, Selected>): CasinoQueryResult<Selected>;
type AnnouncementReminder = {
	announcements: Announcement[];
	isOpen: boolean;
	close(options?: { dontRemind?: boolean }): void;
};
declare function useAnnouncementReminder(): AnnouncementReminder;
declare function useAnnouncements<Selected = Announcement[]>({ query, }?: QueryParameter<Announcement[], Selected>): CasinoQueryResult<Selected>;
declare function useNotifications<Selected = Notice[]>({ query, }?: QueryParameter<Notice[], Selected>): CasinoQueryResult<Selected>;
declare function useSupportChannels<Selected = SupportChannel[]>({ query, }?: QueryParameter<SupportChannel[], Selected>): CasinoQueryResult<Selected>;
declare const ordersMessages: {
	readonly "orders.type.deposit": string;
	readonly "orders.type.withdrawal": string;
	readonly "orders.type.bonus": string;
	readonly "orders.type.fee": string;
};
declare function useFees<Selected = Page<Fee>>({ query, ...parameters }?: RecordFilter & QueryParameter<Page<Fee>, Selected>): CasinoQueryResult<Selected>;
declare function useOrderAssociations<Selected = Page<OrderAssociation>>({ query, ...parameters }?: RecordFilter & QueryParameter<Page<OrderAssociation>, Selected>): CasinoQueryResult<Selected>;
declare function useOrders<Selected = OrderPage>({ query, ...parameters }?: Omit<ListOrdersParameters, "signal"> & QueryParameter<OrderPage, Selected>): CasinoQueryResult<Selected>;
declare const profileMessages: {
	readonly "profile.updated": string;
	readonly "profile.picture-updated": string;
};
type ProfileValues = Record<"nickname" | "realName" | "phone" | "gender", string>;
type ProfileChanges = Pick<UpdateProfileParameters, keyof ProfileValues>;
type Details = Pick<Member, keyof ProfileValues>;
declare function profileSchema({ member, }?: { member?: Details }): Rule<ProfileChanges, ProfileValues>;
declare function useProfileForm({ onSuccess, }?: FormParameters<void>): CasinoForm<ProfileValues>;
declare function useProfilePicture<Selected = ProfilePicture | null>({ query, }?: QueryParameter<ProfilePicture | null, Selected>): CasinoQueryResult<Selected>;
declare function useProfilePictures<Selected = ProfilePictures>({ query, }?: QueryParameter<ProfilePictures, Selected>): CasinoQueryResult<Selected>;
declare function useSetProfilePicture({ mutation, }?: MutationParameter<void>): CasinoMutationResult<SetProfilePictureParameters, void>;
declare function useUpdateProfile({ mutation, }?: MutationParameter<void>): CasinoMutationResult<UpdateProfileParameters, void>;
declare const limitKinds: readonly LimitKind[];
declare const limitPeriods: readonly LimitPeriod[];
type LimitValues = Record<"kind" | "period" | "value", string>;
type LimitSchemaOptions = {
	kind: string;
	language?: string;
};
declare function limitSchema({ kind, language, }: LimitSchemaOptions): Rule<InitialLimit, LimitValues>;
declare const protectionMessages: {
	readonly "protection.limit-set": string;
	readonly "protection.limit-pending": string;
	readonly "protection.statement-incomplete": string;
	readonly "protection.idle-signed-out": string;
	readonly "rule.limit-kind.required": string;
	readonly "rule.limit-period.required": string;
	readonly "rule.term.required": string;
	readonly "rule.term.out-of-range": string;
	readonly "rule.confirmed.required": string;
};
type RestrictionValues = {
	term: string;
	confirmed: boolean;
};
declare function pauseSchema(): Rule<{ term: number }, RestrictionValues>;
declare function selfExclusionSchema(): Rule<{ term: number | "permanent" }, RestrictionValues>;
declare function useDepositAllowance(): CasinoQueryResult<DepositAllowance | undefined>;
declare function useGameInView(inView?: boolean): void;
type UseIdleSignOutParameters = {
	minutes?: number | false;
	warningSeconds?: number;
	onSignOut?(): void;
};
type IdleSignOut = {
	isWarning: boolean;
	signsOutAt: number | undefined;
	stay(): void;
	signOut(): void;
};
declare function useIdleSignOut({ minutes, warningSeconds, onSignOut, }?: UseIdleSignOutParameters): IdleSignOut;
type UseLimitFormParameters = FormParameters<Protection | undefined> & {
	kind?: LimitKind;
	period?: LimitPeriod;
};
type LimitForm = CasinoForm<LimitValues> & {
	current: Limit | undefined;
	isRaise: boolean;
	notice: string | undefined;
};
declare function useLimitForm({ kind, period, onSuccess, }?: UseLimitFormParameters): LimitForm;
declare function usePauseAccount({ mutation, }?: MutationParameter<Protection | undefined>): CasinoMutationResult<PauseAccountParameters, Protection | undefined>;
type UseReminderIntervalParameters = { defaultMinutes?: number | false };
type ReminderInterval = {
	minutes: number | false;
	choices: readonly number[];
	choose(minutes: number | false): void;
};
declare function useReminderInterval({ defaultMinutes, }?: UseReminderIntervalParameters): ReminderInterval;
type UsePlayReminderParameters = UseReminderIntervalParameters & { onStop?(): void };
type PlayReminder = {
	isDue: boolean;
	minutesPlayed: number | undefined;
	netResult: number | undefined;
	goOn(): void;
	stop(): void;
	interval: ReminderInterval;
};
declare function usePlayReminder({ defaultMinutes, onStop, }?: UsePlayReminderParameters): PlayReminder;
declare function useProtectionEnabled(): boolean;
declare function useProtection<Selected = Protection>({ query, }?: QueryParameter<Protection, Selected>): CasinoQueryResult<Selected>;
declare function useRemoveLimit({ mutation, }?: MutationParameter<Protection | undefined>): CasinoMutationResult<RemoveLimitParameters, Protection | undefined>;
type RestrictionState = {
	restriction: Restriction | undefined;
	isRestricted: boolean;
	isLoading: boolean;
};
declare function useRestriction(): RestrictionState;
type RestrictionForm = CasinoForm<RestrictionValues> & { terms: readonly string[] };
declare function usePauseForm({ onSuccess, }?: FormParameters<Protection | undefined>): RestrictionForm;
declare function useSelfExclusionForm({ onSuccess, }?: FormParameters<Protection | undefined>): RestrictionForm;
declare function useSecondsUntil(time: number | undefined): number | undefined;
declare function useSelfExclude({ mutation, }?: MutationParameter<Protection | undefined>): CasinoMutationResult<SelfExcludeParameters, Protection | undefined>;
declare function useSetLimit({ mutation, }?: MutationParameter<Protection | undefined>): CasinoMutationResult<SetLimitParameters, Protection | undefined>;
declare function useStatement<Selected = Statement>({ query, ...parameters }: StatementOptions & QueryParameter<Statement, Selected>): CasinoQueryResult<Selected>;
type CasinoProviderProps = {
	client: CasinoClient;
	language?: string;
	messages?: readonly Messages[];
	navigate?(url: string): void;
	protection?: boolean;
	withdrawalRules?: WithdrawalRules;
	children?: ReactNode;
};
declare function CasinoProvider({ client, language, messages, navigate, protection, withdrawalRules, children, }: CasinoProviderProps): ReactElement;
declare function useCasinoClient(): CasinoClient;
type BindEmailValues = { email: string };
declare function bindEmailSchema(): Rule<BindEmailValues, BindEmailValues>;
type ChangePasswordValues = Record<"currentPassword" | "newPassword" | "confirmPassword", string>;
type Schema = Rule<ChangePasswordValues, ChangePasswordValues>;
declare function changePasswordSchema(): Schema;
declare function changeWithdrawalPasswordSchema(): Schema;
declare const securityMessages: {
	readonly "security.no-password": string;
	readonly "security.email-bound": string;
	readonly "security.password-changed": string;
	readonly "security.withdrawal-password-changed": string;
};
declare function useBindEmail({ mutation, }?: MutationParameter<void>): CasinoMutationResult<BindEmailParameters, void>;
declare function useBindEmailForm({ onSuccess, }?: FormParameters<void>): CasinoForm<BindEmailValues>;
declare function useChangePassword({ mutation, }?: MutationParameter<void>): CasinoMutationResult<ChangePasswordParameters, void>;
declare function useChangePasswordForm({ onSuccess, }?: FormParameters<void>): CasinoForm<ChangePasswordValues>;
declare function useChangeWithdrawalPassword({ mutation, }?: MutationParameter<void>): CasinoMutationResult<ChangePasswordParameters, void>;
declare function useChangeWithdrawalPasswordForm({ onSuccess, }?: FormParameters<void>): CasinoForm<ChangePasswordValues>;
type SecurityStatus = Pick<Member, "email" | "hasPassword" | "hasWithdrawalPassword"> & {
	needsVerification: boolean;
	passwordHint?: string;
};
declare function useSecurityStatus(): CasinoQueryResult<SecurityStatus>;
declare function useVerifyPassword({ mutation, }?: MutationParameter<PasswordVerification>): CasinoMutationResult<VerifyPasswordParameters, PasswordVerification>;
type VerifyPasswordValues = { password: string };
declare function verifyPasswordSchema(): Rule<VerifyPasswordValues, VerifyPasswordValues>;
declare function useVerifyPasswordForm({ onSuccess, }?: FormParameters<PasswordVerification>): CasinoForm<VerifyPasswordValues>;
type AvailabilityStatus = "available" | "offline" | "maintenance" | "region-blocked";
type Availability = {
	status: AvailabilityStatus;
	retry(): Promise<void>;
};
declare function useAvailability(): Availability;
declare function useLanguages<Selected = SiteLanguage[]>({ query, ...parameters }?: Omit<SiteParameters, "signal"> & QueryParameter<SiteLanguage[], Selected>): CasinoQueryResult<Selected>;
declare function useSiteConfig<Selected = SiteConfig>({ query, ...parameters }?: Omit<SiteParameters, "signal"> & QueryParameter<SiteConfig, Selected>): CasinoQueryResult<Selected>;
declare function useSocialLinks<Selected = SocialLink[]>({ query, ...parameters }?: Omit<SiteParameters, "signal"> & QueryParameter<SocialLink[], Selected>): CasinoQueryResult<Selected>;
declare const errorMessages: {
	readonly "error.offline": string;
	readonly "error.network": string;
	readonly "error.timeout": string;
	readonly "error.unauthenticated": string;
	readonly "error.forced-offline": string;
	readonly "error.validation": string;
	readonly "error.rejected": string;
	readonly "error.rate-limited": string;
	readonly "error.rate-limited-for": string;
	readonly "error.maintenance": string;
	readonly "error.region-blocked": string;
	readonly "error.server": string;
	readonly "error.bad-response": string;
	readonly "error.outcome-unknown": string;
	readonly "error.unexpected": string;
	readonly "error.load-failed": string;
	readonly "error.form": string;
};
declare function serverMessageKey(text: string): string;
declare function useServerMessage(): (text: string, reason?: string) => string;
declare function useErrorMessage(): (error: unknown) => string;
type Format = {
	amount(centavos: number, options?: FormatAmountOptions): string;
	date(iso: string): string;
	dateTime(iso: string): string;
	number(value: number): string;
	percent(basisPoints: number): string;
};
declare function useFormat(): Format;
declare function useTranslate<Table extends Messages>(defaults: Table): Translate<keyof Table & string>;
declare const vipMessages: { readonly "vip.upgrade-required": string };
declare function useReliefPayments<Selected = RewardPage<ReliefPayment>>({ query, ...parameters }?: RecordFilter & QueryParameter<RewardPage<ReliefPayment>, Selected>): CasinoQueryResult<Selected>;
declare function useVip<Selected = Vip>({ query, }?: QueryParameter<Vip, Selected>): CasinoQueryResult<Selected>;
declare function useVipProgress({ query, }?: { query?: Omit<QueryOverrides<Vip, VipProgress>, "select"> }): CasinoQueryResult<VipProgress>;
declare function useVipRewards<Selected = RewardPage<VipReward>>({ query, ...parameters }?: RecordFilter & QueryParameter<RewardPage<VipReward>, Selected>): CasinoQueryResult<Selected>;
type DepositValues = {
	method: string;
	amount: string;
};
type DepositSchemaOptions = {
	method: PaymentMethod | undefined;
	language?: string;
};
declare function depositSchema({ method, language, }: DepositSchemaOptions): Rule<{
	method: PaymentMethod;
	amount: number;
}, DepositValues>;
declare const walletMessages: {
	readonly "wallet.withdrawal-submitted": string;
	readonly "wallet.no-records": string;
};
type PayoutAccountValues = Record<"keyType" | "key" | "holderName" | "holderCpf" | "bank", string>;
declare function payoutAccountSchema({ keyType, }: { keyType: string }): Rule<Omit<PayoutAccount, "id">, PayoutAccountValues>;
declare function useBalance({ query, }?: { query?: Omit<QueryOverrides<Member, number>, "select"> }): CasinoQueryResult<number>;
declare function useBankCards<Selected = BankCard[]>({ query, }?: QueryParameter<BankCard[], Selected>): CasinoQueryResult<Selected>;
declare function useCreateDeposit({ mutation, }?: MutationParameter<CreatedDeposit>): CasinoMutationResult<CreateDepositParameters, CreatedDeposit>;
type UnsettledTransfers = {
	transfers: readonly UnsettledTransfer[];
	isKnown: boolean;
	dismiss(): void;
};
declare function useUnsettledTransfers({ kind, }?: { kind?: UnsettledTransfer["kind"] }): UnsettledTransfers;
type DepositForm = CasinoForm<DepositValues> & {
	methods: CasinoQueryResult<PaymentMethod[]>;
	method: PaymentMethod | undefined;
	setAmount(centavos: number): void;
	unsettled: UnsettledTransfers;
};
declare function useDepositForm({ onSuccess }?: FormParameters<CreatedDeposit>): DepositForm;
declare function useDeposits<Selected = Page<Transfer>>({ query, ...parameters }?: Omit<ListTransfersParameters, "signal"> & QueryParameter<Page<Transfer>, Selected>): CasinoQueryResult<Selected>;
declare function usePaymentCategories<Selected = PaymentCategory[]>({ query, }?: QueryParameter<PaymentCategory[], Selected>): CasinoQueryResult<Selected>;
declare function usePaymentMethods<Selected = PaymentMethod[]>({ query, }?: QueryParameter<PaymentMethod[], Selected>): CasinoQueryResult<Selected>;
type UsePayoutAccountFormParameters = FormParameters<void> & { keyTypes?: readonly PixKeyType[] };
type PayoutAccountForm = CasinoForm<PayoutAccountValues> & {
	keyTypes: readonly PixKeyType[];
	keyType: PixKeyType | undefined;
};
declare function usePayoutAccountForm({ keyTypes, onSuccess, }?: UsePayoutAccountFormParameters): PayoutAccountForm;
declare function usePayoutAccounts<Selected = PayoutAccount[]>({ query, }?: QueryParameter<PayoutAccount[], Selected>): CasinoQueryResult<Selected>;
declare function usePlatformBalances<Selected = PlatformBalance[]>({ query, ...parameters }?: Omit<ListPlatformBalancesParameters, "signal"> & QueryParameter<PlatformBalance[], Selected>): CasinoQueryResult<Selected>;
declare function useRecallFunds({ mutation, }?: MutationParameter<void>): CasinoMutationResult<void, void>;
declare function useRemoveBankCard({ mutation, }?: MutationParameter<void>): CasinoMutationResult<RemoveBankCardParameters, void>;
declare function useSavePayoutAccount({ mutation, }?: MutationParameter<void>): CasinoMutationResult<SavePayoutAccountParameters, void>;
declare function useSetWithdrawalPassword({ mutation, }?: MutationParameter<void>): CasinoMutationResult<SetWithdrawalPasswordParameters, void>;
type UseStartedDepositParameters = {
	intervalMs?: number;
	forMs?: number;
};
type StartedDepositResult = {
	deposit: CasinoQueryResult<StartedDeposit | null>;
	status: "none" | "waiting" | "timed-out" | "completed" | "failed" | undefined;
	resume(): void;
};
declare function useStartedDeposit({ intervalMs, forMs, }?: UseStartedDepositParameters): StartedDepositResult;
declare function useSubmitWithdrawal({ mutation, }?: MutationParameter<void>): CasinoMutationResult<SubmitWithdrawalParameters, void>;
type WithdrawalValues = {
	account: string;
	amount: string;
	withdrawalPassword: string;
};
type WithdrawalSchemaOptions = {
	accounts: readonly PayoutAccount[];
	rules?: WithdrawalRules;
	balance?: number;
	language?: string;
};
declare function withdrawalSchema({ accounts, rules, balance, language, }: WithdrawalSchemaOptions): Rule<{
	account: PayoutAccount;
	amount: number;
	withdrawalPassword: string;
}, WithdrawalValues>;
type WithdrawalForm = CasinoForm<WithdrawalValues> & {
	member: CasinoQueryResult<Member>;
	accounts: CasinoQueryResult<PayoutAccount[]>;
	rules: CasinoQueryResult<WithdrawalRules>;
	missing: ("withdrawal-password" | "payout-account")[];
	estimate: WithdrawalEstimate | undefined;
	setAmount(centavos: number): void;
	unsettled: UnsettledTransfers;
};
declare function useWithdrawalForm({ onSuccess }?: FormParameters<void>): WithdrawalForm;
type WithdrawalPasswordValues = {
	withdrawalPassword: string;
	confirmPassword: string;
};
declare function withdrawalPasswordSchema(): Rule<WithdrawalPasswordValues, WithdrawalPasswordValues>;
declare function useWithdrawalPasswordForm({ onSuccess, }?: FormParameters<void>): CasinoForm<WithdrawalPasswordValues>;
declare function useWithdrawalRules<Selected = WithdrawalRules>({ query, }?: QueryParameter<WithdrawalRules, Selected>): CasinoQueryResult<Selected>;
declare function useWithdrawals<Selected = Page<Transfer>>({ query, ...parameters }?: Omit<ListTransfersParameters, "signal"> & QueryParameter<Page<Transfer>, Selected>): CasinoQueryResult<Selected>;
export {
	type ActivityClaim,
	type AgencyMechanism,
	type AmountRuleOptions,
	type AnnouncementReminder,
	type AuthModal,
	type AuthModalView,
	type Availability,
	type AvailabilityStatus,
	type BindEmailValues,
	type CaptchaForm,
	type CasinoForm,
	type CasinoMutationResult,
	CasinoProvider,
	type CasinoProviderProps,
	CasinoQueryKey,
	type CasinoQueryResult,
	type ChangePasswordValues,
	type DepositForm,
	type DepositSchemaOptions,
	type DepositValues,
	type FavoriteGame,
	type Field,
	type FieldProps,
	type FormParameters,
	type FormValues,
	type Format,
	type GameLabels,
	GameList,
	type GameSearch,
	type GameSession,
	GamesParameters,
	GamesQueryOptions,
	type GamesResult,
	type IdleSignOut,
	type Invite,
	type LimitForm,
	type LimitSchemaOptions,
	type LimitValues,
	type LoginValues,
	type MessageValues,
	type Messages,
	type MutationCallbacks,
	type MutationParameter,
	type PayoutAccountForm,
	type PayoutAccountValues,
	type PlayReminder,
	type ProfileChanges,
	type ProfileValues,
	type QueryOverrides,
	type QueryParameter,
	type RadioProps,
	type RegisterForm,
	type RegisterSteps,
	type RegisterValues,
	type ReminderInterval,
	type RestrictionForm,
	type RestrictionState,
	type RestrictionValues,
	type Rule,
	type SecurityStatus,
	type SessionStatus,
	type StartedDepositResult,
	type SubordinateValues,
	type Translate,
	type UnsettledTransfers,
	type UseFavoriteGameParameters,
	type UseGameSearchParameters,
	type UseGamesParameters,
	type UseIdleSignOutParameters,
	type UseInviteParameters,
	type UseLimitFormParameters,
	type UsePayoutAccountFormParameters,
	type UsePlayReminderParameters,
	type UseRegisterFormParameters,
	type UseReminderIntervalParameters,
	type UseStartedDepositParameters,
	type ValidRegistration,
	type VerifyPasswordValues,
	type WithdrawalForm,
	type WithdrawalPasswordValues,
	type WithdrawalSchemaOptions,
	type WithdrawalValues,
	activitiesMessages,
	agencyMessages,
	amountRule,
	authMessages,
	bindEmailSchema,
	birthDateRule,
	changePasswordSchema,
	changeWithdrawalPasswordSchema,
	depositSchema,
	errorMessages,
	gamesMessages,
	limitKinds,
	limitPeriods,
	limitSchema,
	loginSchema,
	minutesRule,
	newPasswordRule,
	ordersMessages,
	passwordRule,
	pauseSchema,
	payoutAccountSchema,
	pixKeyRule,
	profileMessages,
	profileSchema,
	protectionMessages,
	registerSchema,
	ruleMessages,
	securityMessages,
	selfExclusionSchema,
	serverMessageKey,
	subordinateSchema,
	useActivity,
	useActivityDetails,
	useAgencyMechanism,
	useAgencyRewards,
	useAnnouncementReminder,
	useAnnouncements,
	useAuthModal,
	useAvailability,
	useBalance,
	useBankCards,
	useBets,
	useBindEmail,
	useBindEmailForm,
	useCaptcha,
	useCasinoClient,
	useChangePassword,
	useChangePasswordForm,
	useChangeWithdrawalPassword,
	useChangeWithdrawalPasswordForm,
	useClaimActivity,
	useCreateDeposit,
	useDepositAllowance,
	useDepositForm,
	useDeposits,
	useErrorMessage,
	useFavoriteGame,
	useFavoriteGames,
	useFees,
	useFormat,
	useGameInView,
	useGameLabels,
	useGameSearch,
	useGameSession,
	useGames,
	useIdleSignOut,
	useInvitations,
	useInvite,
	useLanguages,
	useLaunchGame,
	useLimitForm,
	useLogin,
	useLoginForm,
	useLogout,
	useMember,
	useNotifications,
	useOrderAssociations,
	useOrders,
	usePauseAccount,
	usePauseForm,
	usePaymentCategories,
	usePaymentMethods,
	usePayoutAccountForm,
	usePayoutAccounts,
	usePlatformBalances,
	usePlayReminder,
	usePopularGames,
	useProfileForm,
	useProfilePicture,
	useProfilePictures,
	usePromotedGames,
	useProtection,
	useProtectionEnabled,
	useProviders,
	useRebateDetails,
	useRebates,
	useRecallFunds,
	useRegister,
	useRegisterForm,
	useRegisterSubordinate,
	useReliefPayments,
	useReminderInterval,
	useRemoveBankCard,
	useRemoveLimit,
	useRestriction,
	useSavePayoutAccount,
	useSecondsUntil,
	useSecurityStatus,
	useSelfExclude,
	useSelfExclusionForm,
	useServerMessage,
	useSession,
	useSessionEvent,
	useSetLimit,
	useSetProfilePicture,
	useSetWithdrawalPassword,
	useSiteConfig,
	useSocialLinks,
	useStartedDeposit,
	useStatement,
	useSubmitWithdrawal,
	useSubordinateForm,
	useSupportChannels,
	useTranslate,
	useUnsettledTransfers,
	useUpdateProfile,
	useVerifyPassword,
	useVerifyPasswordForm,
	useVip,
	useVipProgress,
	useVipRewards,
	useWithdrawalForm,
	useWithdrawalPasswordForm,
	useWithdrawalRules,
	useWithdrawals,
	verifyPasswordSchema,
	vipMessages,
	walletMessages,
	withdrawalPasswordRule,
	withdrawalPasswordSchema,
	withdrawalSchema
};
