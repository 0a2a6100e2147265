import {
	CasinoError,
	CasinoClient,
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
	Member,
	RegisterSubordinateParameters,
	Captcha,
	LoginParameters,
	RegisterParameters,
	RequestPasswordResetParameters,
	ResetPasswordParameters,
	SessionEvent,
	PixKeyType,
	BetPage,
	ListBetsParameters,
	RebateBalanceReceipt,
	Game,
	GameCategory,
	GameProvider,
	LaunchedGame,
	GameReference,
	LaunchGameParameters,
	ListProvidersParameters,
	RebateDetail,
	ListRebateDetailsParameters,
	RebatePage,
	ListRebatesParameters,
	Announcement,
	Notice,
	SupportChannel,
	DefinedAction,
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
	Protection,
	Limit,
	PauseAccountParameters,
	RemoveLimitParameters,
	Restriction,
	SelfExcludeParameters,
	SetLimitParameters,
	Statement,
	StatementOptions,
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
	VipLevel,
	VipProgress,
	VipReward,
	PaymentMethod,
	PayoutAccount,
	BankCard,
	CancelDepositParameters,
	CreatedDeposit,
	CreateDepositParameters,
	UnsettledTransfer,
	TransferFinding,
	TransferKind,
	Transfer,
	ListTransfersParameters,
	PaymentCategory,
	PlatformBalance,
	ListPlatformBalancesParameters,
	RemoveBankCardParameters,
	RemovePayoutAccountParameters,
	SavePayoutAccountParameters,
	SetWithdrawalPasswordParameters,
	StartedDeposit,
	DepositChoice,
	WithdrawalReceipt,
	SubmitWithdrawalParameters,
	WithdrawalEstimate
} from '../sdk/index.js';
import {
	UseQueryResult,
	UseQueryOptions,
	MutationMeta,
	MutationStatus,
	UseInfiniteQueryResult,
	UseSuspenseQueryResult
} from "@tanstack/react-query";
import {
	CasinoQueryKey,
	CasinoQueryOptions,
	QueryReference,
	GameList,
	GamesParameters,
	GamesQueryOptions,
	CasinoState
} from "./query.js";
export {
	DefinedQuery,
	QueryDefinition,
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
	reloadQueries,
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
} from "./query.js";
import * as z from "zod/mini";
import { FormEvent, ChangeEvent, KeyboardEvent, ReactNode, ReactElement } from "react";
declare const activitiesMessages: {
	readonly "activities.claimed": string;
	readonly "activities.paid": string;
	readonly "activities.not-eligible": string;
	readonly "activities.won": string;
	readonly "activities.no-prize": string;
	readonly "activities.no-spins": string;
	readonly "activities.no-rebates": string;
	readonly "activities.load-failed": string;
};
type QueryOverrides<Data, Selected = Data> = Omit<UseQueryOptions<Data, CasinoError, Selected, CasinoQueryKey>, "queryKey" | "queryFn" | "queryHash" | "queryKeyHashFn" | "initialData">;
type SharedOverrides = {
	enabled?: boolean;
	staleTime?: number;
	refetchInterval?: number | false;
	refetchOnMount?: boolean | "always";
	refetchOnWindowFocus?: boolean | "always";
	refetchOnReconnect?: boolean | "always";
} & Pick<QueryOverrides<unknown>, "gcTime" | "meta" | "retry" | "retryDelay" | "subscribed">;
type QueryParameter<Data, Selected = Data> = { query?: QueryOverrides<Data, Selected> };
type CasinoQueryResult<Data> = UseQueryResult<Data, CasinoError>;
declare function useCasinoQuery<Data, Selected = Data>(getOptions: (client: CasinoClient) => CasinoQueryOptions<Data>, overrides?: QueryOverrides<Data, Selected>): CasinoQueryResult<Selected>;
declare function useActivity<Selected = ActivityStatus>({ query, ...parameters }: { activity: Activity } & QueryParameter<ActivityStatus, Selected>): CasinoQueryResult<Selected>;
declare function useActivityDetails<Selected = ActivityDetails[]>({ query, }?: QueryParameter<ActivityDetails[], Selected>): CasinoQueryResult<Selected>;
type Store<Value> = {
	get(): Value;
	set(value: Value): void;
	subscribe(listener: () => void): () => void;
};
type MutationDefinition<Parameters, Result> = {
	name: string;
	effect: "write" | "money";
	action(client: CasinoClient, parameters: Parameters): Promise<Result>;
	reloads?: readonly QueryReference[];
	waitsForReload?: boolean;
	meta?: MutationMeta;
	changesSignIn?: boolean;
};
type SecretName = `${string}${"password" | "Password" | "pwd" | "Pwd"}${string}`;
type WithoutSecrets<Value> = Value extends object ? Omit<Value, SecretName> : Value;
type IntentState<Result> = {
	status: "pending";
	data?: undefined;
	error?: undefined;
} | {
	status: "success";
	data: Result;
	error?: undefined;
} | {
	status: "error";
	data?: undefined;
	error: CasinoError;
};
type Intent<Parameters, Result> = {
	readonly variables: WithoutSecrets<Parameters>;
	readonly state: Store<IntentState<Result>>;
	readonly promise: Promise<Result>;
	isCurrent(): boolean;
	offerSuccess(take: (result: Result) => void): () => void;
};
type MutationCallbacks<Result> = {
	onSuccess?(result: Result): void;
	onError?(error: CasinoError): void;
};
type MutateOptions<Result, Parameters> = {
	onSuccess?(result: Result, variables: WithoutSecrets<Parameters>): void;
	onError?(error: CasinoError, variables: WithoutSecrets<Parameters>): void;
	onSettled?(result: Result | undefined, error: CasinoError | null, variables: WithoutSecrets<Parameters>): void;
};
type MutationOptions<Result, Parameters> = MutateOptions<Result, Parameters> & { meta?: MutationMeta };
type MutationParameter<Result, Parameters = never> = {
	mutation?: [
		Parameters
	] extends [
		never
	] ? MutationCallbacks<Result> : MutationOptions<Result, Parameters>;
};
declare const shownIntent: unique symbol;
type CasinoMutationResult<Parameters, Result> = {
	mutate(parameters: Parameters, callbacks?: MutateOptions<Result, Parameters>): void;
	mutateAsync(parameters: Parameters, callbacks?: MutateOptions<Result, Parameters>): Promise<Result>;
	reset(): void;
	status: MutationStatus;
	isIdle: boolean;
	isPending: boolean;
	isSuccess: boolean;
	isError: boolean;
	data: Result | undefined;
	error: CasinoError | null;
	variables: WithoutSecrets<Parameters> | undefined;
	[shownIntent]?: Pick<Intent<Parameters, Result>, "offerSuccess">;
};
declare function useCasinoMutation<Parameters, Result>(definition: MutationDefinition<Parameters, Result>, options?: MutationOptions<NoInfer<Result>, NoInfer<Parameters>>): CasinoMutationResult<Parameters, Result>;
type ActivityClaim = CasinoMutationResult<{ rebateId?: string }, ClaimResult> & {
	notice: string | undefined;
	receipt: string | undefined;
};
type UseClaimActivityParameters = MutationParameter<ClaimResult, { rebateId?: string }> & {
	activity: Activity;
	present?(result: ClaimResult): Promise<unknown>;
};
declare function useClaimActivity({ activity, present, mutation, }: UseClaimActivityParameters): ActivityClaim;
declare const agencyMessages: {
	readonly "agency.no-subordinates": string;
	readonly "agency.subordinate-registered": string;
	readonly "rule.invite-code.required": string;
	readonly "rule.invitee-id.required": string;
};
type Messages = Readonly<Record<string, string | undefined>>;
type MessageOverrides<Table extends Messages> = {
	readonly [Key in keyof Table | `${keyof Table & string}_${Intl.LDMLPluralRule}` | `server.${string}`]?: string;
};
type MessageValues = Readonly<Record<string, string | number | undefined>>;
type Translate<Key extends string = string> = (key: Key, values?: MessageValues) => string;
type Rule<Value, Input = string> = z.ZodMiniType<Value, Input>;
type Refuse = (key: `rule.${string}`, params?: MessageValues) => never;
declare function textRule<Value>(read: (text: string, refuse: Refuse) => Value): Rule<Value>;
declare function optionalRule<Value>(rule: Rule<Value>): Rule<Value | undefined>;
declare function consentRule(key: `rule.${string}`): Rule<boolean, boolean>;
type SubordinateValues = Record<"phone" | "inviteCode" | "inviteeId", string>;
declare function subordinateSchema(): Rule<SubordinateValues, SubordinateValues>;
type AgencyMechanism = {
	recharge: CasinoQueryResult<AgencyTier[]>;
	betting: CasinoQueryResult<AgencyTier[]>;
	settlement: CasinoQueryResult<SettlementRule[]>;
	isError: boolean;
	retry(): void;
};
declare function useAgencyMechanism({ query }?: { query?: SharedOverrides }): AgencyMechanism;
declare function useAgencyRewards<Selected = AgencyPage<AgencyReward>>({ query, ...parameters }?: RecordFilter & QueryParameter<AgencyPage<AgencyReward>, Selected>): CasinoQueryResult<Selected>;
declare function useInvitations<Selected = AgencyPage<Invitation>>({ query, ...parameters }?: RecordFilter & QueryParameter<AgencyPage<Invitation>, Selected>): CasinoQueryResult<Selected>;
type ViewParameter<Data, View, Selected = View> = {
	query?: Omit<QueryOverrides<Data, Selected>, "select"> & { select?(view: View): Selected };
};
type Invite = {
	memberId: string;
	inviterId?: string;
	code?: string;
	link?: string;
};
type UseInviteParameters = { registrationUrl?: string };
declare function useInvite<Selected = Invite>(parameters?: UseInviteParameters & ViewParameter<Member, Invite, Selected>): CasinoQueryResult<Selected>;
declare function useInvite(parameters?: UseInviteParameters & ViewParameter<Member, Invite>): CasinoQueryResult<Invite>;
type UseInviteCodeParameters = { link?: string };
declare function useInviteCode({ link }?: UseInviteCodeParameters): string | undefined;
declare function useRegisterSubordinate({ mutation, }?: MutationParameter<void, RegisterSubordinateParameters>): CasinoMutationResult<RegisterSubordinateParameters, void>;
type Issue = {
	readonly message: string;
	readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
	readonly params?: MessageValues;
};
type Verdict<Value> = {
	value: Value;
	issues?: undefined;
} | { issues: readonly Issue[] };
type Schema$1<Value = unknown> = {
	readonly "~standard": {
		validate(value: unknown): Verdict<Value> | Promise<Verdict<Value>>;
		readonly types?: { readonly output: Value } | undefined;
	};
};
type InputHints = {
	type?: "text" | "password" | "tel" | "checkbox" | "date";
	inputMode?: "text" | "decimal" | "numeric" | "tel" | "email";
	autoComplete?: string;
	autoCapitalize?: "none" | "words" | "characters";
	autoCorrect?: "off";
	spellCheck?: boolean;
};
type Input = InputHints & { format?(text: string, language: string): string };
type FormValues = Record<string, string | boolean>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type FieldProps = InputHints & {
	id: string;
	name: string;
	value?: string;
	checked?: boolean;
	onChange(event: ChangeEvent<Control>): void;
	onBlur(): void;
	onKeyDownCapture?(event: KeyboardEvent): void;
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
	submit(): void;
	error: string | undefined;
	failure: CasinoError | null;
	isPending: boolean;
	isSuccess: boolean;
};
type FormParameters<Result> = { onSuccess?(result: Result): void };
type NoExtra = Record<never, never>;
type WithExtra<Values extends FormValues, Extra extends FormValues> = Values & { [Name in keyof Extra]: Extra[Name] extends string ? string : Extra[Name] extends boolean ? boolean : string | boolean };
type FieldRules<Values> = { [Name in keyof Values]?: Schema$1 };
type FormOptions<Values extends FormValues, Extra extends FormValues = NoExtra> = {
	onError?(error: CasinoError): void;
	defaultValues?: NoInfer<{ [Name in keyof Values as Values[Name] extends string ? Name : never]?: string }>;
	extra?: Extra;
	rules?: NoInfer<FieldRules<Values & Extra> | ((values: WithExtra<Values, Extra>) => FieldRules<Values & Extra>)>;
};
declare function useSubordinateForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<void> & FormOptions<SubordinateValues, Extra>): CasinoForm<WithExtra<SubordinateValues, Extra>>;
type AccountNameFormat = {
	minLength: number;
	maxLength: number;
	symbols?: string;
};
declare function birthDateRule({ today }?: { today?: string }): Rule<string>;
type CaptchaOption = { hasCaptcha?: boolean };
type LoginValues = {
	account: string;
	password: string;
	captcha: string;
	staySignedIn?: boolean;
};
declare function loginSchema({ hasCaptcha }?: CaptchaOption): Rule<LoginValues, LoginValues>;
declare const authMessages: {
	readonly "auth.registered": string;
	readonly "auth.register-failed": string;
	readonly "auth.expired": string;
	readonly "auth.system-prompt": string;
};
type RequestPasswordResetValues = {
	account: string;
	captcha: string;
};
type ResetPasswordValues = Record<"account" | "oneTimePassword" | "newPassword" | "confirmPassword", string>;
declare function requestPasswordResetSchema({ hasCaptcha, }?: CaptchaOption): Rule<RequestPasswordResetValues, RequestPasswordResetValues>;
declare function resetPasswordSchema(): Rule<ResetPasswordValues, ResetPasswordValues>;
type RegisterSteps = {
	withdrawalPassword?: boolean;
	cpf?: boolean;
	birthDate?: boolean;
	limits?: boolean;
	inviteCode?: boolean;
};
type TextName = "confirmPassword" | "realName" | "phone" | "inviteCode" | "withdrawalPassword" | "cpf" | "birthDate" | "depositLimit" | "lossLimit" | "timeLimit";
type RegisterValues = LoginValues & Record<TextName, string> & {
	adult: boolean;
	terms: boolean;
};
type ValidRegistration = LoginValues & Record<"confirmPassword" | "realName" | "phone", string> & Record<"inviteCode" | "withdrawalPassword" | "cpf" | "birthDate", string | undefined> & Record<"depositLimit" | "lossLimit" | "timeLimit", number | undefined>;
declare function registerSchema({ steps, language, accountName, hasCaptcha, }?: CaptchaOption & {
	steps?: RegisterSteps;
	language?: string;
	accountName?: AccountNameFormat;
}): Rule<ValidRegistration, RegisterValues>;
type AuthModalView = "login" | "register";
type AuthModal = {
	view: AuthModalView | undefined;
	open(view: AuthModalView): void;
	close(): void;
};
declare function useAuthModal(): AuthModal;
declare function useCaptcha({ query }?: QueryParameter<Captcha>): CasinoQueryResult<Captcha>;
type FormDefinition<Values extends FormValues, Valid, Parameters, Result> = FormParameters<Result> & Pick<FormOptions<FormValues>, "onError"> & {
	defaultValues: Values;
	fallbacks?: Partial<NoInfer<Values>>;
	schema(values: NoInfer<Values>): Schema$1<Valid>;
	inputs?(values: NoInfer<Values>): { [Name in keyof NoInfer<Values>]?: Input };
	mutation: CasinoMutationResult<Parameters, Result>;
	toParameters(valid: Valid): NoInfer<Parameters>;
	fieldOf?: Readonly<Record<string, keyof NoInfer<Values> & string>>;
	messages?: Messages;
	draft?: string;
	blocked?: boolean;
};
type CaptchaForm<Values extends FormValues> = CasinoForm<Values> & {
	hasCaptcha: boolean;
	captcha: CasinoQueryResult<Captcha>;
	renewCaptcha(): void;
};
declare function useHasPasswordReset(): boolean;
declare function useLogin({ mutation, }?: MutationParameter<Member, LoginParameters>): CasinoMutationResult<LoginParameters, Member>;
type UseLoginFormParameters = FormParameters<Member> & {
	account?: string;
	offerStaySignedIn?: boolean;
};
declare function useLoginForm<Extra extends FormValues = NoExtra>({ account, offerStaySignedIn, onSuccess, ...parameters }?: UseLoginFormParameters & FormOptions<LoginValues, Extra>): CaptchaForm<WithExtra<LoginValues, Extra>>;
declare function useLogout({ mutation, }?: MutationParameter<void, void>): CasinoMutationResult<void, void>;
declare function useMember<Selected = Member>({ query, }?: QueryParameter<Member, Selected>): CasinoQueryResult<Selected>;
declare function useRegister({ mutation, }?: MutationParameter<Member, RegisterParameters>): CasinoMutationResult<RegisterParameters, Member>;
type UseRegisterFormParameters = FormParameters<Member> & {
	steps?: RegisterSteps;
	inviteCode?: string;
	accountName?: AccountNameFormat;
	offerStaySignedIn?: boolean;
};
type RegisterForm<Extra extends FormValues = NoExtra> = CaptchaForm<WithExtra<RegisterValues, Extra>> & {
	steps: RegisterSteps;
	accountHint: string | undefined;
};
declare function useRegisterForm<Extra extends FormValues = NoExtra>({ steps: wanted, inviteCode, accountName, offerStaySignedIn, onSuccess, ...parameters }?: UseRegisterFormParameters & FormOptions<RegisterValues, Extra>): RegisterForm<Extra>;
declare function useRequestPasswordReset({ mutation, }?: MutationParameter<void, RequestPasswordResetParameters>): CasinoMutationResult<RequestPasswordResetParameters, void>;
type PasswordResetFormParameters = FormParameters<string> & { account?: string };
declare function useRequestPasswordResetForm<Extra extends FormValues = NoExtra>({ account, onSuccess, ...parameters }?: PasswordResetFormParameters & FormOptions<RequestPasswordResetValues, Extra>): CaptchaForm<WithExtra<RequestPasswordResetValues, Extra>>;
declare function useResetPassword({ mutation, }?: MutationParameter<void, ResetPasswordParameters>): CasinoMutationResult<ResetPasswordParameters, void>;
declare function useResetPasswordForm<Extra extends FormValues = NoExtra>({ account, onSuccess, ...parameters }?: PasswordResetFormParameters & FormOptions<ResetPasswordValues, Extra>): CasinoForm<WithExtra<ResetPasswordValues, Extra>>;
type SessionStatus = "unknown" | "visitor" | "member";
declare function useSession(): {
	status: SessionStatus;
	epoch: number;
};
declare function useSessionEvent(listener: (event: SessionEvent) => void): void;
declare function requiredRule(key: `rule.${string}`): Rule<string>;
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
	readonly "rule.account.format": string;
	readonly "rule.account.format-with-symbols": string;
	readonly "rule.password.required": string;
	readonly "rule.password.too-short": string;
	readonly "rule.password.mismatch": string;
	readonly "rule.password.unchanged": string;
	readonly "rule.withdrawal-password.required": string;
	readonly "rule.withdrawal-password.format": string;
	readonly "rule.captcha.required": string;
	readonly "rule.reset-code.required": string;
	readonly "rule.name.required": string;
	readonly "rule.name.invalid": string;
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
declare function useCasinoForm<Values extends FormValues, Valid, Parameters, Result, Extra extends FormValues = NoExtra>(definition: FormDefinition<Values, Valid, Parameters, Result>, parameters?: FormParameters<NoInfer<Result>> & FormOptions<Values, Extra>): CasinoForm<WithExtra<Values, Extra>>;
declare function useTranslateSchema(): <Value, Input>(schema: z.core.$ZodType<Value, Input>) => Rule<Value, Input>;
declare const EVENTS: readonly [
	"ready",
	"exit",
	"cashier",
	"balance",
	"busy",
	"idle"
];
type GameEvent = (typeof EVENTS)[number];
type GameCommand = "pause" | "resume" | "refresh";
type GameMessage = string | { readonly [field: string]: unknown };
type GameMessages = { [Name in GameEvent]?: GameMessage | readonly GameMessage[] } & { [Name in GameCommand]?: GameMessage };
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
declare function useClaimRebateBalance({ mutation, }?: MutationParameter<RebateBalanceReceipt, void>): CasinoMutationResult<void, RebateBalanceReceipt>;
type UseFavoriteGameParameters = MutationParameter<void, { gameId: string }> & { game: Game };
type FavoriteGame = {
	isFavorite: boolean;
	doubt?: "stale" | "unknown";
	reload(): void;
	toggle(): void;
	error: CasinoError | null;
};
declare function useFavoriteGame({ game, mutation }: UseFavoriteGameParameters): FavoriteGame;
declare function useFavoriteGames<Selected = Game[]>(parameters?: ViewParameter<Game[], Game[], Selected>): CasinoQueryResult<Selected>;
declare function useFavoriteGames(parameters?: ViewParameter<Game[], Game[]>): CasinoQueryResult<Game[]>;
declare function useFrameRecovery({ frame }: { frame: HTMLIFrameElement | null }): { isLost: boolean };
type GameLabels = {
	category(category: GameCategory): string;
	tag(tag: string): string;
};
declare function useGameLabels(): GameLabels;
type UseGameMessagesParameters = {
	frame: HTMLIFrameElement | null;
	messages?: GameMessages;
	onExit?(): void;
	onCashier?(): void;
};
type GameStatus = {
	isReady: boolean;
	isBusy: boolean;
	isPaused: boolean;
};
declare function useGameMessages(parameters: UseGameMessagesParameters): GameStatus;
type UseGamesParameters<Selected = GameList> = GamesParameters & {
	query?: Omit<GamesQueryOptions<Selected>, "queryKey" | "queryFn" | "initialPageParam" | "getNextPageParam" | "select"> & { select?(list: GameList): Selected };
};
type GamesResult<Selected = GameList> = UseInfiniteQueryResult<Selected, CasinoError>;
declare function useGames<Selected = GameList>(parameters?: UseGamesParameters<Selected>): GamesResult<Selected>;
declare function useGames(parameters?: UseGamesParameters): GamesResult;
type SearchMatches = {
	categories: GameCategory[];
	providers: GameProvider[];
};
type UseGameSearchParameters<Selected = GameList> = Omit<UseGamesParameters<Selected>, "keyword"> & {
	text: string;
	delayMs?: number;
	composing?: string;
	categories?: readonly GameCategory[];
};
type GameSearch<Selected = GameList> = {
	keyword: string;
	isSearching: boolean;
	games: GamesResult<Selected>;
	matches: SearchMatches;
};
declare function useGameSearch<Selected = GameList>(parameters: UseGameSearchParameters<Selected>): GameSearch<Selected>;
declare function useGameSearch(parameters: UseGameSearchParameters): GameSearch;
type GameSession = {
	status: MutationStatus;
	data: LaunchedGame | undefined;
	error: CasinoError | null;
	retry(): void;
	relaunch(): void;
};
declare function useGameSession({ game }: { game: GameReference | undefined }): GameSession;
declare function useLaunchGame({ mutation, }?: MutationParameter<LaunchedGame, LaunchGameParameters>): CasinoMutationResult<LaunchGameParameters, LaunchedGame>;
declare function usePopularGames<Selected = Game[]>({ query, }?: QueryParameter<Game[], Selected>): CasinoQueryResult<Selected>;
declare function usePromotedGames<Selected = Game[]>({ query, }?: QueryParameter<Game[], Selected>): CasinoQueryResult<Selected>;
declare function useProviders<Selected = GameProvider[]>({ query, ...parameters }?: Omit<ListProvidersParameters, "signal"> & QueryParameter<GameProvider[], Selected>): CasinoQueryResult<Selected>;
declare function useRebateDetails<Selected = RebateDetail[]>({ query, ...parameters }: Omit<ListRebateDetailsParameters, "signal"> & QueryParameter<RebateDetail[], Selected>): CasinoQueryResult<Selected>;
declare function useRebates<Selected = RebatePage>({ query, ...parameters }?: Omit<ListRebatesParameters, "signal"> & QueryParameter<RebatePage, Selected>): CasinoQueryResult<Selected>;
type AnnouncementReminder = {
	announcements: Announcement[];
	isOpen: boolean;
	dontRemind: boolean;
	setDontRemind(dontRemind: boolean): void;
	close(options?: { dontRemind?: boolean }): void;
};
declare function useAnnouncementReminder(): AnnouncementReminder;
declare function useAnnouncements<Selected = Announcement[]>({ query, }?: QueryParameter<Announcement[], Selected>): CasinoQueryResult<Selected>;
declare function useNotifications<Selected = Notice[]>({ query, }?: QueryParameter<Notice[], Selected>): CasinoQueryResult<Selected>;
declare function useSupportChannels<Selected = SupportChannel[]>({ query, }?: QueryParameter<SupportChannel[], Selected>): CasinoQueryResult<Selected>;
type UnreadNotifications = {
	unread: Notice[];
	markRead(ids: readonly string[]): void;
};
declare function useUnreadNotifications({ query, }?: { query?: SharedOverrides }): UnreadNotifications;
declare function defineMutation<Fields, Reply>(action: DefinedAction<Fields, Reply>, settings?: Pick<MutationDefinition<Fields, Reply>, "reloads" | "waitsForReload" | "meta">): MutationDefinition<Fields, Reply>;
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
	readonly "profile.not-erased": string;
	readonly "profile.picture-updated": string;
};
type ProfileValues = Record<"nickname" | "realName" | "phone" | "gender", string>;
type ProfileChanges = Pick<UpdateProfileParameters, keyof ProfileValues>;
type Details = Pick<Member, keyof ProfileValues>;
declare function profileSchema({ member, }?: { member?: Details }): Rule<ProfileChanges, ProfileValues>;
declare function useProfileForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<void> & FormOptions<ProfileValues, Extra>): CasinoForm<WithExtra<ProfileValues, Extra>>;
declare function useProfilePicture<Selected = ProfilePicture | null>({ query, }?: QueryParameter<ProfilePicture | null, Selected>): CasinoQueryResult<Selected>;
declare function useProfilePictures<Selected = ProfilePictures>({ query, }?: QueryParameter<ProfilePictures, Selected>): CasinoQueryResult<Selected>;
declare function useSetProfilePicture({ mutation, }?: MutationParameter<void, SetProfilePictureParameters>): CasinoMutationResult<SetProfilePictureParameters, void>;
declare function useUpdateProfile({ mutation, }?: MutationParameter<void, UpdateProfileParameters>): CasinoMutationResult<UpdateProfileParameters, void>;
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
	readonly "protection.unreadable": string;
	readonly "protection.unreadable-effect": string;
	readonly "protection.reminder-unavailable": string;
	readonly "protection.outcome-unknown": string;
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
declare function useDepositAllowance<Selected = DepositAllowance | undefined>(parameters?: ViewParameter<Protection, DepositAllowance | undefined, Selected>): CasinoQueryResult<Selected>;
declare function useDepositAllowance(parameters?: ViewParameter<Protection, DepositAllowance | undefined>): CasinoQueryResult<DepositAllowance | undefined>;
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
type LimitForm<Extra extends FormValues = NoExtra> = CasinoForm<WithExtra<LimitValues, Extra>> & {
	current: Limit | undefined;
	isRaise: boolean;
	notice: string | undefined;
};
declare function useLimitForm<Extra extends FormValues = NoExtra>({ kind, period, ...parameters }?: UseLimitFormParameters & FormOptions<LimitValues, Extra>): LimitForm<Extra>;
declare function usePauseAccount({ mutation, }?: MutationParameter<Protection | undefined, PauseAccountParameters>): CasinoMutationResult<PauseAccountParameters, Protection | undefined>;
type UseReminderIntervalParameters = { defaultMinutes?: number | false };
type ReminderInterval = {
	minutes: number | false;
	choices: readonly number[];
	choose(minutes: number | false): void;
};
declare function useReminderInterval({ defaultMinutes, }?: UseReminderIntervalParameters): ReminderInterval;
type UsePlayReminderParameters = UseReminderIntervalParameters & {
	onStop?(): void;
	roundWaitSeconds?: number;
};
type PlayReminder = {
	isDue: boolean;
	minutesPlayed: number | undefined;
	netResult: number | undefined;
	isResultLoading?: boolean;
	goOn(): void;
	stop(): void;
	interval: ReminderInterval;
};
declare function usePlayReminder({ defaultMinutes, onStop, roundWaitSeconds, }?: UsePlayReminderParameters): PlayReminder;
declare function useProtectionEnabled(): boolean;
declare function useProtection<Selected = Protection>({ query, }?: QueryParameter<Protection, Selected>): CasinoQueryResult<Selected>;
declare function useRemoveLimit({ mutation, }?: MutationParameter<Protection | undefined, RemoveLimitParameters>): CasinoMutationResult<RemoveLimitParameters, Protection | undefined>;
type RestrictionState = {
	restriction: Restriction | undefined;
	isRestricted: boolean;
	isLoading: boolean;
	isUnreadable: boolean;
};
declare function useRestriction({ query }?: { query?: SharedOverrides }): RestrictionState;
type RestrictionForm<Extra extends FormValues = NoExtra> = CasinoForm<WithExtra<RestrictionValues, Extra>> & { terms: readonly string[] };
declare function usePauseForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<Protection | undefined> & FormOptions<RestrictionValues, Extra>): RestrictionForm<Extra>;
declare function useSelfExclusionForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<Protection | undefined> & FormOptions<RestrictionValues, Extra>): RestrictionForm<Extra>;
declare function useSecondsUntil(time: number | undefined): number | undefined;
declare function useSelfExclude({ mutation, }?: MutationParameter<Protection | undefined, SelfExcludeParameters>): CasinoMutationResult<SelfExcludeParameters, Protection | undefined>;
declare function useSetLimit({ mutation, }?: MutationParameter<Protection | undefined, SetLimitParameters>): CasinoMutationResult<SetLimitParameters, Protection | undefined>;
declare function useStatement<Selected = Statement>({ query, ...parameters }: StatementOptions & QueryParameter<Statement, Selected>): CasinoQueryResult<Selected>;
type CasinoHydrationBoundaryProps = {
	state: CasinoState;
	children?: ReactNode;
};
declare function CasinoHydrationBoundary({ state, children, }: CasinoHydrationBoundaryProps): ReactElement;
type CasinoProviderProps = {
	client: CasinoClient;
	language?: string;
	messages?: readonly Messages[];
	navigate?(url: string): void;
	protection?: boolean;
	withdrawalRules?: WithdrawalRules;
	renderedForVisitor?: boolean;
	children?: ReactNode;
};
declare function CasinoProvider({ client, language, messages, navigate, protection, withdrawalRules, renderedForVisitor: isSessionRendered, children, }: CasinoProviderProps): ReactElement;
declare function useCasinoClient(): CasinoClient;
declare function useCasinoSuspenseQuery<Data>(getOptions: (client: CasinoClient) => CasinoQueryOptions<Data>): UseSuspenseQueryResult<Data | null, CasinoError>;
type DatedQuery = {
	isFetching: boolean;
	isStale?: boolean;
	dataUpdatedAt?: number;
};
declare function useIsOutdated(query: DatedQuery): boolean;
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
declare function useBindEmail({ mutation, }?: MutationParameter<void, BindEmailParameters>): CasinoMutationResult<BindEmailParameters, void>;
declare function useBindEmailForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<void> & FormOptions<BindEmailValues, Extra>): CasinoForm<WithExtra<BindEmailValues, Extra>>;
declare function useChangePassword({ mutation, }?: MutationParameter<void, ChangePasswordParameters>): CasinoMutationResult<ChangePasswordParameters, void>;
declare function useChangePasswordForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<void> & FormOptions<ChangePasswordValues, Extra>): CasinoForm<WithExtra<ChangePasswordValues, Extra>>;
declare function useChangeWithdrawalPassword({ mutation, }?: MutationParameter<void, ChangePasswordParameters>): CasinoMutationResult<ChangePasswordParameters, void>;
declare function useChangeWithdrawalPasswordForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<void> & FormOptions<ChangePasswordValues, Extra>): CasinoForm<WithExtra<ChangePasswordValues, Extra>>;
type SecurityStatus = Pick<Member, "email" | "hasPassword" | "hasWithdrawalPassword"> & {
	needsVerification: boolean;
	passwordHint?: string;
};
declare function useSecurityStatus<Selected = SecurityStatus>(parameters?: ViewParameter<Member, SecurityStatus, Selected>): CasinoQueryResult<Selected>;
declare function useSecurityStatus(parameters?: ViewParameter<Member, SecurityStatus>): CasinoQueryResult<SecurityStatus>;
declare function useVerifyPassword({ mutation, }?: MutationParameter<PasswordVerification, VerifyPasswordParameters>): CasinoMutationResult<VerifyPasswordParameters, PasswordVerification>;
type VerifyPasswordValues = { password: string };
declare function verifyPasswordSchema(): Rule<VerifyPasswordValues, VerifyPasswordValues>;
declare function useVerifyPasswordForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<PasswordVerification> & FormOptions<VerifyPasswordValues, Extra>): CasinoForm<WithExtra<VerifyPasswordValues, Extra>>;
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
	readonly "error.outcome-unknown-balance": string;
	readonly "error.outcome-unknown-change": string;
	readonly "error.unexpected": string;
	readonly "error.load-failed": string;
	readonly "error.stale": string;
	readonly "error.reload-failed": string;
	readonly "error.updating": string;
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
declare function useVipLevels<Selected = VipLevel[]>({ query, }?: QueryParameter<VipLevel[], Selected>): CasinoQueryResult<Selected>;
declare function useVipProgress<Selected = VipProgress>(parameters?: ViewParameter<Vip, VipProgress, Selected>): CasinoQueryResult<Selected>;
declare function useVipProgress(parameters?: ViewParameter<Vip, VipProgress>): CasinoQueryResult<VipProgress>;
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
declare function payoutAccountSchema({ keyType, }: { keyType: string }): Rule<Omit<PayoutAccount, "id" | "canRemove">, PayoutAccountValues>;
declare function useBalance<Selected>(parameters: ViewParameter<Member, number, Selected> & {
	query: { select: unknown };
}): CasinoQueryResult<Selected>;
declare function useBalance(parameters?: ViewParameter<Member, number>): CasinoQueryResult<number>;
declare function useBankCards<Selected = BankCard[]>({ query, }?: QueryParameter<BankCard[], Selected>): CasinoQueryResult<Selected>;
declare function useCancelDeposit({ mutation, }?: MutationParameter<void, CancelDepositParameters>): CasinoMutationResult<CancelDepositParameters, void>;
declare function useCreateDeposit({ mutation, }?: MutationParameter<CreatedDeposit, CreateDepositParameters>): CasinoMutationResult<CreateDepositParameters, CreatedDeposit>;
type UnsettledFinding = Omit<TransferFinding, "outcome"> & { outcome: TransferFinding["outcome"] | "checking" | "unreadable" };
type UnsettledTransfers = {
	transfers: readonly UnsettledTransfer[];
	findings: readonly UnsettledFinding[];
	isKnown: boolean;
	isChecking: boolean;
	check(): void;
	dismiss(): void;
};
declare function useUnsettledTransfers({ kind, query, }?: {
	kind?: TransferKind;
	query?: SharedOverrides;
}): UnsettledTransfers;
type DepositForm<Extra extends FormValues = NoExtra> = CasinoForm<WithExtra<DepositValues, Extra>> & {
	methods: CasinoQueryResult<PaymentMethod[]>;
	method: PaymentMethod | undefined;
	setAmount(centavos: number): void;
	unsettled: UnsettledTransfers;
};
type UseDepositFormParameters = FormParameters<CreatedDeposit> & { stay?: boolean | ((deposit: CreatedDeposit) => boolean) };
declare function useDepositForm<Extra extends FormValues = NoExtra>({ onSuccess, stay, ...options }?: UseDepositFormParameters & FormOptions<DepositValues, Extra>): DepositForm<Extra>;
declare function useDeposits<Selected = Page<Transfer>>({ query, ...parameters }?: Omit<ListTransfersParameters, "signal"> & QueryParameter<Page<Transfer>, Selected>): CasinoQueryResult<Selected>;
declare function usePaymentCategories<Selected = PaymentCategory[]>({ query, }?: QueryParameter<PaymentCategory[], Selected>): CasinoQueryResult<Selected>;
declare function usePaymentMethods<Selected = PaymentMethod[]>({ query, }?: QueryParameter<PaymentMethod[], Selected>): CasinoQueryResult<Selected>;
type UsePayoutAccountFormParameters = FormParameters<void> & { keyTypes?: readonly PixKeyType[] };
type PayoutAccountForm<Extra extends FormValues = NoExtra> = CasinoForm<WithExtra<PayoutAccountValues, Extra>> & {
	keyTypes: readonly PixKeyType[];
	keyType: PixKeyType | undefined;
	isOthersCpf: boolean;
};
declare function usePayoutAccountForm<Extra extends FormValues = NoExtra>({ keyTypes, ...parameters }?: UsePayoutAccountFormParameters & FormOptions<PayoutAccountValues, Extra>): PayoutAccountForm<Extra>;
declare function usePayoutAccounts<Selected = PayoutAccount[]>({ query, }?: QueryParameter<PayoutAccount[], Selected>): CasinoQueryResult<Selected>;
declare function usePlatformBalances<Selected = PlatformBalance[]>({ query, ...parameters }?: Omit<ListPlatformBalancesParameters, "signal"> & QueryParameter<PlatformBalance[], Selected>): CasinoQueryResult<Selected>;
declare function useRecallFunds({ mutation, }?: MutationParameter<void, void>): CasinoMutationResult<void, void>;
declare function useRemoveBankCard({ mutation, }?: MutationParameter<void, RemoveBankCardParameters>): CasinoMutationResult<RemoveBankCardParameters, void>;
declare function useRemovePayoutAccount({ mutation, }?: MutationParameter<void, RemovePayoutAccountParameters>): CasinoMutationResult<RemovePayoutAccountParameters, void>;
declare function useSavePayoutAccount({ mutation, }?: MutationParameter<void, SavePayoutAccountParameters>): CasinoMutationResult<SavePayoutAccountParameters, void>;
declare function useSetWithdrawalPassword({ mutation, }?: MutationParameter<void, SetWithdrawalPasswordParameters>): CasinoMutationResult<SetWithdrawalPasswordParameters, void>;
type UseStartedDepositParameters = DepositChoice & {
	intervalMs?: number;
	forMs?: number;
	onSettled?(deposit: StartedDeposit): void;
	query?: SharedOverrides;
};
type StartedDepositResult = {
	deposit: CasinoQueryResult<StartedDeposit | null>;
	payment: StartedDeposit | undefined;
	status: "none" | "waiting" | "timed-out" | "completed" | "failed" | undefined;
	resume(): void;
	clear(): void;
};
declare function useStartedDeposit({ orderNumber, intervalMs, forMs, onSettled, query, }?: UseStartedDepositParameters): StartedDepositResult;
declare function useSubmitWithdrawal({ mutation, }?: MutationParameter<WithdrawalReceipt, SubmitWithdrawalParameters>): CasinoMutationResult<SubmitWithdrawalParameters, WithdrawalReceipt>;
declare function useUnpaidDeposits<Selected = StartedDeposit[]>({ query, }?: QueryParameter<StartedDeposit[], Selected>): CasinoQueryResult<Selected>;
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
type WithdrawalForm<Extra extends FormValues = NoExtra> = CasinoForm<WithExtra<WithdrawalValues, Extra>> & {
	member: CasinoQueryResult<Member>;
	accounts: CasinoQueryResult<PayoutAccount[]>;
	rules: CasinoQueryResult<WithdrawalRules>;
	missing: ("withdrawal-password" | "payout-account")[];
	estimate: WithdrawalEstimate | undefined;
	account: PayoutAccount | undefined;
	receipt: (WithdrawalReceipt & {
		amount: number;
		account: PayoutAccount;
	}) | undefined;
	setAmount(centavos: number): void;
	unsettled: UnsettledTransfers;
};
declare function useWithdrawalForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<WithdrawalReceipt> & FormOptions<WithdrawalValues, Extra>): WithdrawalForm<Extra>;
type WithdrawalPasswordValues = {
	withdrawalPassword: string;
	confirmPassword: string;
};
declare function withdrawalPasswordSchema(): Rule<WithdrawalPasswordValues, WithdrawalPasswordValues>;
declare function useWithdrawalPasswordForm<Extra extends FormValues = NoExtra>(parameters?: FormParameters<void> & FormOptions<WithdrawalPasswordValues, Extra>): CasinoForm<WithExtra<WithdrawalPasswordValues, Extra>>;
declare function useWithdrawalRules<Selected = WithdrawalRules>({ query, }?: QueryParameter<WithdrawalRules, Selected>): CasinoQueryResult<Selected>;
declare function useWithdrawals<Selected = Page<Transfer>>({ query, ...parameters }?: Omit<ListTransfersParameters, "signal"> & QueryParameter<Page<Transfer>, Selected>): CasinoQueryResult<Selected>;
export {
	type AccountNameFormat,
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
	CasinoHydrationBoundary,
	type CasinoHydrationBoundaryProps,
	type CasinoMutationResult,
	CasinoProvider,
	type CasinoProviderProps,
	CasinoQueryKey,
	CasinoQueryOptions,
	type CasinoQueryResult,
	CasinoState,
	type ChangePasswordValues,
	type DatedQuery,
	type DepositForm,
	type DepositSchemaOptions,
	type DepositValues,
	type FavoriteGame,
	type Field,
	type FieldProps,
	type FormDefinition,
	type FormOptions,
	type FormParameters,
	type FormValues,
	type Format,
	type GameCommand,
	type GameEvent,
	type GameLabels,
	GameList,
	type GameMessage,
	type GameMessages,
	type GameSearch,
	type GameSession,
	type GameStatus,
	GamesParameters,
	GamesQueryOptions,
	type GamesResult,
	type IdleSignOut,
	type Invite,
	type LimitForm,
	type LimitSchemaOptions,
	type LimitValues,
	type LoginValues,
	type MessageOverrides,
	type MessageValues,
	type Messages,
	type MutateOptions,
	type MutationCallbacks,
	type MutationDefinition,
	type MutationOptions,
	type MutationParameter,
	type NoExtra,
	type PasswordResetFormParameters,
	type PayoutAccountForm,
	type PayoutAccountValues,
	type PlayReminder,
	type ProfileChanges,
	type ProfileValues,
	type QueryOverrides,
	type QueryParameter,
	QueryReference,
	type RadioProps,
	type RegisterForm,
	type RegisterSteps,
	type RegisterValues,
	type ReminderInterval,
	type RequestPasswordResetValues,
	type ResetPasswordValues,
	type RestrictionForm,
	type RestrictionState,
	type RestrictionValues,
	type Rule,
	type Schema$1 as Schema,
	type SearchMatches,
	type SecurityStatus,
	type SessionStatus,
	type SharedOverrides,
	type StartedDepositResult,
	type SubordinateValues,
	type Translate,
	type UnreadNotifications,
	type UnsettledFinding,
	type UnsettledTransfers,
	type UseClaimActivityParameters,
	type UseDepositFormParameters,
	type UseFavoriteGameParameters,
	type UseGameMessagesParameters,
	type UseGameSearchParameters,
	type UseGamesParameters,
	type UseIdleSignOutParameters,
	type UseInviteCodeParameters,
	type UseInviteParameters,
	type UseLimitFormParameters,
	type UseLoginFormParameters,
	type UsePayoutAccountFormParameters,
	type UsePlayReminderParameters,
	type UseRegisterFormParameters,
	type UseReminderIntervalParameters,
	type UseStartedDepositParameters,
	type ValidRegistration,
	type VerifyPasswordValues,
	type ViewParameter,
	type WithExtra,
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
	consentRule,
	defineMutation,
	depositSchema,
	errorMessages,
	gamesMessages,
	limitKinds,
	limitPeriods,
	limitSchema,
	loginSchema,
	minutesRule,
	newPasswordRule,
	optionalRule,
	ordersMessages,
	passwordRule,
	pauseSchema,
	payoutAccountSchema,
	pixKeyRule,
	profileMessages,
	profileSchema,
	protectionMessages,
	registerSchema,
	requestPasswordResetSchema,
	requiredRule,
	resetPasswordSchema,
	ruleMessages,
	securityMessages,
	selfExclusionSchema,
	serverMessageKey,
	subordinateSchema,
	textRule,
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
	useCancelDeposit,
	useCaptcha,
	useCasinoClient,
	useCasinoForm,
	useCasinoMutation,
	useCasinoQuery,
	useCasinoSuspenseQuery,
	useChangePassword,
	useChangePasswordForm,
	useChangeWithdrawalPassword,
	useChangeWithdrawalPasswordForm,
	useClaimActivity,
	useClaimRebateBalance,
	useCreateDeposit,
	useDepositAllowance,
	useDepositForm,
	useDeposits,
	useErrorMessage,
	useFavoriteGame,
	useFavoriteGames,
	useFees,
	useFormat,
	useFrameRecovery,
	useGameInView,
	useGameLabels,
	useGameMessages,
	useGameSearch,
	useGameSession,
	useGames,
	useHasPasswordReset,
	useIdleSignOut,
	useInvitations,
	useInvite,
	useInviteCode,
	useIsOutdated,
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
	useRemovePayoutAccount,
	useRequestPasswordReset,
	useRequestPasswordResetForm,
	useResetPassword,
	useResetPasswordForm,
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
	useTranslateSchema,
	useUnpaidDeposits,
	useUnreadNotifications,
	useUnsettledTransfers,
	useUpdateProfile,
	useVerifyPassword,
	useVerifyPasswordForm,
	useVip,
	useVipLevels,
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
