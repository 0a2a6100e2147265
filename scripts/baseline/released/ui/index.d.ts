import * as react from "react";
import {
	ReactElement,
	HTMLAttributes,
	RefCallback,
	ElementType,
	ComponentPropsWithoutRef,
	ReactNode,
	ComponentPropsWithRef,
	ComponentType,
	ComponentProps,
	RefAttributes
} from "react";
import * as _casino_sdk from '../sdk/index.js';
import {
	Activity,
	RechargeTier,
	Prize,
	RecordFilter,
	Member,
	Game,
	GameCategory,
	GameFilter,
	GameReference,
	LaunchedGame,
	GameProvider,
	SupportChannel,
	Restriction,
	StatementOptions,
	PasswordVerification,
	SiteLanguage,
	CreatedDeposit,
	StartedDeposit,
	TransferKind
} from '../sdk/index.js';
import * as _casino_hooks from '../hooks/index.js';
import {
	UseInviteParameters,
	CasinoForm,
	SubordinateValues,
	FormOptions,
	FormValues,
	useSubordinateForm,
	FormParameters,
	UseLoginFormParameters,
	useLoginForm,
	UseRegisterFormParameters,
	useRegisterForm,
	CaptchaForm,
	LoginValues,
	Field,
	ResetPasswordValues,
	useResetPasswordForm,
	PasswordResetFormParameters,
	RegisterForm as RegisterForm$1,
	GameMessages,
	ProfileValues,
	useProfileForm,
	IdleSignOut,
	LimitForm as LimitForm$1,
	useLimitForm,
	UseLimitFormParameters,
	PlayReminder,
	UseReminderIntervalParameters,
	RestrictionForm as RestrictionForm$1,
	usePauseForm,
	BindEmailValues,
	useBindEmailForm,
	ChangePasswordValues,
	useChangePasswordForm,
	useChangeWithdrawalPasswordForm,
	VerifyPasswordValues,
	useVerifyPasswordForm,
	AvailabilityStatus,
	DepositForm as DepositForm$1,
	useDepositForm,
	UseDepositFormParameters,
	UseStartedDepositParameters,
	PayoutAccountForm as PayoutAccountForm$1,
	usePayoutAccountForm,
	UsePayoutAccountFormParameters,
	UnsettledTransfers,
	WithdrawalForm as WithdrawalForm$1,
	useWithdrawalForm,
	WithdrawalPasswordValues,
	useWithdrawalPasswordForm
} from '../hooks/index.js';
type Render = ReactElement | ((props: HTMLAttributes<Element> & { ref: RefCallback<Element> }) => ReactElement);
type HeadingLevel = 1 | 2 | 3 | 4 | 5 | 6;
type CommonProps = Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>;
type PartProps<Element extends ElementType, Own = unknown> = Own & Omit<ComponentPropsWithoutRef<Element> & CommonProps, keyof Own>;
type ActivityPanelProps = PartProps<"div", {
	activity: Activity;
	conditions?: readonly string[];
	recordsHref?: string;
}>;
declare const ActivityPanel: react.ForwardRefExoticComponent<{
	activity: Activity;
	conditions?: readonly string[];
	recordsHref?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "activity" | "conditions" | "recordsHref"> & react.RefAttributes<HTMLDivElement>>;
type BannerProps = PartProps<"div", {
	title: ReactNode;
	text?: ReactNode;
	art?: string;
	action?: ReactNode;
	size?: "hero" | "card";
	index?: number;
	titleAs?: "h1" | "h2" | "h3" | "p";
}>;
declare const Banner: react.ForwardRefExoticComponent<{
	title: ReactNode;
	text?: ReactNode;
	art?: string;
	action?: ReactNode;
	size?: "hero" | "card";
	index?: number;
	titleAs?: "h1" | "h2" | "h3" | "p";
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "text" | "size" | "action" | "art" | "index" | "titleAs"> & react.RefAttributes<HTMLDivElement>>;
type TierTableProps = PartProps<"div", {
	tiers?: readonly RechargeTier[];
	deposited?: number;
}>;
declare const TierTable: react.ForwardRefExoticComponent<{
	tiers?: readonly RechargeTier[];
	deposited?: number;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "tiers" | "deposited"> & react.RefAttributes<HTMLDivElement>>;
type WheelProps = PartProps<"svg", {
	prizes: readonly Prize[];
	prizeId?: string;
	spins?: number;
	onRest?(): void;
}>;
declare const Wheel: react.ForwardRefExoticComponent<{
	prizes: readonly Prize[];
	prizeId?: string;
	spins?: number;
	onRest?(): void;
} & Omit<Omit<react.SVGProps<SVGSVGElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "prizes" | "prizeId" | "spins" | "onRest"> & react.RefAttributes<SVGSVGElement>>;
declare const AgencyMechanism: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
type RecordView = {
	page?: number;
	from?: string;
	to?: string;
	type?: string;
	status?: string;
};
type RecordViewProps = {
	view?: RecordView;
	onViewChange?(view: RecordView): void;
};
type RecordListProps = RecordViewProps & { emptyAction?: ReactNode };
declare function toRecordFilter({ page, from, to }: RecordView): RecordFilter;
type AgencyRewardListProps = PartProps<"div", RecordListProps>;
declare const AgencyRewardList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type InvitationListProps = PartProps<"div", RecordListProps>;
declare const InvitationList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type InvitationRewardNoticeProps = PartProps<"div", { href: string }>;
declare const InvitationRewardNotice: react.ForwardRefExoticComponent<{ href: string } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "href"> & react.RefAttributes<HTMLDivElement>>;
type InviteCardProps = PartProps<"div", UseInviteParameters>;
declare const InviteCard: react.ForwardRefExoticComponent<UseInviteParameters & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "registrationUrl"> & react.RefAttributes<HTMLDivElement>>;
type SubordinateFieldsProps = { form: Pick<CasinoForm<SubordinateValues>, "field"> };
declare function SubordinateFields({ form }: SubordinateFieldsProps): ReactElement;
type FormHook = (parameters?: never) => unknown;
type ParametersOf<Hook> = Hook extends (parameters?: infer Given) => unknown ? Given : never;
type OwnFormProps<Hook extends FormHook> = {
	formOptions?: Pick<ParametersOf<Hook>, keyof ParametersOf<Hook> & keyof FormOptions<FormValues>>;
	fields?(form: ReturnType<Hook>): ReactNode;
};
type SubordinateFormProps = PartProps<"div", OwnFormProps<typeof useSubordinateForm> & FormParameters<void>>;
declare const SubordinateForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useSubordinateForm> & FormParameters<void> & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof OwnFormProps<typeof useSubordinateForm> | "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
type SubordinateListProps = PartProps<"div", RecordListProps>;
declare const SubordinateList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type SignInOptions = Pick<UseLoginFormParameters, "offerStaySignedIn"> & {
	offerPasswordReset?: boolean;
	supportHref?: string;
};
type LoginFormProps = PartProps<"div", OwnFormProps<typeof useLoginForm> & SignInOptions & UseLoginFormParameters>;
declare const LoginForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useLoginForm> & Pick<UseLoginFormParameters, "offerStaySignedIn"> & {
	offerPasswordReset?: boolean;
	supportHref?: string;
} & _casino_hooks.FormParameters<_casino_sdk.Member> & {
	account?: string;
	offerStaySignedIn?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | "account" | "supportHref" | "offerStaySignedIn" | keyof OwnFormProps<typeof useLoginForm> | "offerPasswordReset"> & react.RefAttributes<HTMLDivElement>>;
type ConsentLinks = {
	termsHref: string;
	privacyHref: string;
};
type RegistrationOptions = ConsentLinks & Omit<UseRegisterFormParameters, "onSuccess"> & { riskWarning?: ReactNode };
type RegisterFormProps = PartProps<"div", OwnFormProps<typeof useRegisterForm> & RegistrationOptions & UseRegisterFormParameters & { onSignIn?(member: Member): void }>;
declare const RegisterForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useRegisterForm> & ConsentLinks & Omit<UseRegisterFormParameters, "onSuccess"> & { riskWarning?: ReactNode } & _casino_hooks.FormParameters<Member> & {
	steps?: _casino_hooks.RegisterSteps;
	inviteCode?: string;
	accountName?: _casino_hooks.AccountNameFormat;
	offerStaySignedIn?: boolean;
} & { onSignIn?(member: Member): void } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | "inviteCode" | "offerStaySignedIn" | keyof ConsentLinks | "steps" | "accountName" | keyof OwnFormProps<typeof useRegisterForm> | "riskWarning" | "onSignIn"> & react.RefAttributes<HTMLDivElement>>;
type AuthDialogProps = Omit<PartProps<"dialog", RegistrationOptions & SignInOptions & {
	loginForm?: OwnFormProps<typeof useLoginForm>;
	registerForm?: OwnFormProps<typeof useRegisterForm>;
}>, "title" | "onClose" | "children">;
declare const AuthDialog: react.ForwardRefExoticComponent<AuthDialogProps & react.RefAttributes<HTMLDialogElement>>;
type InputProps = ComponentPropsWithoutRef<"input">;
type WithInputProps = { inputProps?: ComponentPropsWithRef<"input"> };
type CaptchaFieldProps = PartProps<"div", WithInputProps & {
	form: Pick<CaptchaForm<LoginValues>, "hasCaptcha" | "captcha" | "renewCaptcha"> & { field(name: "captcha"): Field };
}>;
declare const CaptchaField: react.ForwardRefExoticComponent<WithInputProps & {
	form: Pick<CaptchaForm<LoginValues>, "hasCaptcha" | "captcha" | "renewCaptcha"> & { field(name: "captcha"): Field };
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "form" | "inputProps"> & react.RefAttributes<HTMLDivElement>>;
type LoginFieldsProps = { form: Pick<CasinoForm<LoginValues>, "field"> };
declare function LoginFields({ form }: LoginFieldsProps): ReactElement;
declare const MemberGate: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
type PasswordResetFieldsProps = { form: Pick<CasinoForm<ResetPasswordValues>, "field"> };
declare function PasswordResetFields({ form }: PasswordResetFieldsProps): ReactElement;
type PasswordResetFormProps = PartProps<"div", OwnFormProps<typeof useResetPasswordForm> & PasswordResetFormParameters & {
	onBack?(account: string): void;
	supportHref?: string;
}>;
declare const PasswordResetForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useResetPasswordForm> & _casino_hooks.FormParameters<string> & { account?: string } & {
	onBack?(account: string): void;
	supportHref?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | keyof OwnFormProps<typeof useResetPasswordForm> | "account" | "onBack" | "supportHref"> & react.RefAttributes<HTMLDivElement>>;
type RegisterConsentsProps = PartProps<"div", ConsentLinks & { form: Pick<RegisterForm$1, "field"> }>;
declare const RegisterConsents: react.ForwardRefExoticComponent<ConsentLinks & { form: Pick<RegisterForm$1, "field"> } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "form" | keyof ConsentLinks> & react.RefAttributes<HTMLDivElement>>;
type RegisterFieldsProps = {
	form: RegisterForm$1;
	afterAccount?: ReactNode;
};
declare function RegisterFields({ form, afterAccount }: RegisterFieldsProps): ReactElement;
type SessionExpiredDialogProps = Omit<PartProps<"dialog">, "title" | "onClose" | "children">;
declare const SessionExpiredDialog: react.ForwardRefExoticComponent<SessionExpiredDialogProps & react.RefAttributes<HTMLDialogElement>>;
declare const SignOutButton: react.ForwardRefExoticComponent<{
	variant?: ButtonVariant;
	pending?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.ButtonHTMLAttributes<HTMLButtonElement>, HTMLButtonElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "variant" | "pending"> & react.RefAttributes<HTMLButtonElement>>;
type StaySignedInFieldProps = PartProps<"div", {
	form: { field(name: "staySignedIn"): Field };
}>;
declare const StaySignedInField: react.ForwardRefExoticComponent<{
	form: { field(name: "staySignedIn"): Field };
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "form"> & react.RefAttributes<HTMLDivElement>>;
type ButtonVariant = "primary" | "secondary" | "quiet" | "danger" | "icon";
type ButtonProps = PartProps<"button", {
	variant?: ButtonVariant;
	pending?: boolean;
}>;
declare const Button: react.ForwardRefExoticComponent<{
	variant?: ButtonVariant;
	pending?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.ButtonHTMLAttributes<HTMLButtonElement>, HTMLButtonElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "variant" | "pending"> & react.RefAttributes<HTMLButtonElement>>;
type LinkProps = PartProps<"a", { href: string }>;
declare const Link: react.ForwardRefExoticComponent<{ href: string } & Omit<Omit<react.DetailedHTMLProps<react.AnchorHTMLAttributes<HTMLAnchorElement>, HTMLAnchorElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "href"> & react.RefAttributes<HTMLAnchorElement>>;
type ButtonLinkProps = LinkProps & { variant?: ButtonVariant };
declare const ButtonLink: react.ForwardRefExoticComponent<{ href: string } & Omit<Omit<react.DetailedHTMLProps<react.AnchorHTMLAttributes<HTMLAnchorElement>, HTMLAnchorElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "href"> & { variant?: ButtonVariant } & react.RefAttributes<HTMLAnchorElement>>;
type GameListProps = {
	gameHref(game: Game): string;
	favoriteButton?: boolean;
};
type GameTileProps = PartProps<"div", Pick<GameListProps, "favoriteButton"> & {
	game: Game;
	href: string;
}>;
declare const GameTile: react.ForwardRefExoticComponent<Pick<GameListProps, "favoriteButton"> & {
	game: Game;
	href: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "href" | "favoriteButton" | "game"> & react.RefAttributes<HTMLDivElement>>;
type DialogProps = PartProps<"dialog", {
	title: ReactNode;
	onClose(): void;
	actions?: ReactNode;
	open?: boolean;
}>;
declare const Dialog: react.ForwardRefExoticComponent<{
	title: ReactNode;
	onClose(): void;
	actions?: ReactNode;
	open?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.DialogHTMLAttributes<HTMLDialogElement>, HTMLDialogElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "open" | "onClose" | "actions"> & react.RefAttributes<HTMLDialogElement>>;
type Tone = "neutral" | "success" | "warning" | "danger";
type BadgeProps = PartProps<"span", { tone?: Tone }>;
declare const Badge: react.ForwardRefExoticComponent<{ tone?: Tone } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "tone"> & react.RefAttributes<HTMLSpanElement>>;
type Action = "add" | "back" | "check" | "close" | "copy" | "edit" | "exit-full-screen" | "external" | "full-screen" | "hide" | "next" | "previous" | "refresh" | "search" | "share" | "show" | "sign-out";
type Subject = "announcement" | "bank" | "chat" | "email" | "empty" | "favorite" | "favorite-unknown" | "key" | "language" | "limit" | "load-failed" | "loading" | "lock" | "medal" | "member" | "notification" | "phone" | "prize" | "protection" | "responsible-play" | "support" | "vip";
type DepositStage = "none" | "waiting" | "timed-out" | "unconfirmed" | "completed" | "failed" | "expired" | "cancelled";
type IconName = Action | Subject | Tone | `category-${GameCategory | "all"}` | `deposit-${DepositStage}` | `vip-${"reached" | "current" | "locked"}`;
type Glyph = ComponentType<ComponentProps<"svg">>;
type Icons = Partial<Record<IconName, Glyph>>;
type ReplacementProps = {
	Button: Omit<ButtonProps, "render"> & RefAttributes<HTMLButtonElement>;
	Input: InputProps & RefAttributes<HTMLInputElement>;
	Dialog: Omit<DialogProps, "render" | "open"> & RefAttributes<HTMLDialogElement>;
	GameTile: Omit<GameTileProps, "render"> & RefAttributes<HTMLDivElement>;
};
type Components = { [Name in keyof ReplacementProps]?: ComponentType<ReplacementProps[Name]> };
type ComponentsProviderProps = {
	components?: Components;
	icons?: Icons;
	children?: ReactNode;
};
declare function ComponentsProvider({ components, icons, children, }: ComponentsProviderProps): ReactElement;
type LinkComponentProps = ComponentPropsWithRef<"a"> & { href: string };
type LinkProviderProps = {
	component: ElementType<LinkComponentProps>;
	children?: ReactNode;
};
declare function LinkProvider({ component, children }: LinkProviderProps): ReactElement;
type Tab = {
	href: string;
	label: ReactNode;
	icon?: ReactNode;
	current?: boolean;
};
type TabNavProps = PartProps<"nav", {
	tabs: readonly Tab[];
	"aria-label": string;
}>;
declare const TabNav: react.ForwardRefExoticComponent<{
	tabs: readonly Tab[];
	"aria-label": string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "aria-label" | "tabs"> & react.RefAttributes<HTMLElement>>;
type AmountProps = PartProps<"span", {
	value: number | undefined;
	signed?: boolean;
}>;
declare const Amount: react.ForwardRefExoticComponent<{
	value: number | undefined;
	signed?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "value" | "signed"> & react.RefAttributes<HTMLSpanElement>>;
type CardProps = PartProps<"section", {
	title?: ReactNode;
	action?: ReactNode;
}>;
declare const Card: react.ForwardRefExoticComponent<{
	title?: ReactNode;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "action"> & react.RefAttributes<HTMLElement>>;
type Fact = {
	label: string;
	value: ReactNode;
	emphasized?: boolean;
};
type FactsProps = PartProps<"dl", {
	facts: readonly Fact[];
	layout?: "rows" | "tiles";
}>;
declare const Facts: react.ForwardRefExoticComponent<{
	facts: readonly Fact[];
	layout?: "rows" | "tiles";
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDListElement>, HTMLDListElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "facts" | "layout"> & react.RefAttributes<HTMLDListElement>>;
type RichTextProps = PartProps<"div", {
	html: string;
	children?: never;
}>;
declare const RichText: react.ForwardRefExoticComponent<{
	html: string;
	children?: never;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "html" | "children"> & react.RefAttributes<HTMLDivElement>>;
declare function surviveTranslation(): void;
type TimeProps = PartProps<"time", {
	value: string | undefined;
	dateOnly?: boolean;
}>;
declare const Time: react.ForwardRefExoticComponent<{
	value: string | undefined;
	dateOnly?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.TimeHTMLAttributes<HTMLTimeElement>, HTMLTimeElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "value" | "dateOnly"> & react.RefAttributes<HTMLTimeElement>>;
declare const VisuallyHidden: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLSpanElement>>;
type EmptyStateProps = PartProps<"div", {
	title: ReactNode;
	icon?: ReactNode;
	action?: ReactNode;
}>;
declare const EmptyState: react.ForwardRefExoticComponent<{
	title: ReactNode;
	icon?: ReactNode;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "icon" | "action"> & react.RefAttributes<HTMLDivElement>>;
type ErrorStateProps = PartProps<"div", {
	error: unknown;
	onRetry(): void;
	retrying?: boolean;
	title?: string;
}>;
declare const ErrorState: react.ForwardRefExoticComponent<{
	error: unknown;
	onRetry(): void;
	retrying?: boolean;
	title?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "error" | "onRetry" | "retrying"> & react.RefAttributes<HTMLDivElement>>;
type NoticeProps = PartProps<"div", {
	tone?: Tone;
	title?: ReactNode;
	action?: ReactNode;
}>;
declare const Notice: react.ForwardRefExoticComponent<{
	tone?: Tone;
	title?: ReactNode;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "tone" | "action"> & react.RefAttributes<HTMLDivElement>>;
type ViewedQuery<Data> = {
	data: Data | undefined;
	error: unknown;
	isFetching: boolean;
	refetch(): unknown;
	isStale?: boolean;
	dataUpdatedAt?: number;
	isPlaceholderData?: boolean;
	errorUpdateCount?: number;
	isFetchNextPageError?: boolean;
};
type ViewState = "loading" | "error" | "empty" | "ready";
type QueryViewProps<Data> = {
	query: ViewedQuery<Data>;
	loading?: ReactNode;
	empty?: ReactNode;
	errorTitle?: string;
	children(data: Data): ReactNode;
};
declare function QueryView<Data>({ query, loading, empty, errorTitle, children, }: QueryViewProps<Data>): ReactElement;
type SkeletonProps = PartProps<"div", { count?: number }>;
declare const Skeleton: react.ForwardRefExoticComponent<{ count?: number } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "count"> & react.RefAttributes<HTMLDivElement>>;
type ShowToast = (text: string, tone?: Tone) => void;
declare function useToast(): ShowToast;
declare const ToastProvider: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLElement>>;
declare function useReveal(outcome: unknown): RefCallback<Element>;
type CheckboxFieldProps = PartProps<"div", WithInputProps & {
	field: Field;
	label: ReactNode;
}>;
declare const CheckboxField: react.ForwardRefExoticComponent<WithInputProps & {
	field: Field;
	label: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "label" | "inputProps" | "field"> & react.RefAttributes<HTMLDivElement>>;
type Choice = {
	value: string;
	label: ReactNode;
	description?: ReactNode;
	icon?: ReactNode;
};
type ChoiceFieldProps = PartProps<"fieldset", WithInputProps & {
	field: Field;
	label: ReactNode;
	choices: readonly Choice[];
	layout?: "cards" | "chips";
}>;
declare const ChoiceField: react.ForwardRefExoticComponent<WithInputProps & {
	field: Field;
	label: ReactNode;
	choices: readonly Choice[];
	layout?: "cards" | "chips";
} & Omit<Omit<react.DetailedHTMLProps<react.FieldsetHTMLAttributes<HTMLFieldSetElement>, HTMLFieldSetElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "label" | "layout" | "inputProps" | "field" | "choices"> & react.RefAttributes<HTMLFieldSetElement>>;
type FormProps = PartProps<"form", {
	form: Pick<CasinoForm<FormValues>, "props" | "error" | "isPending" | "isSuccess"> & Partial<Pick<CasinoForm<FormValues>, "failure">>;
	submitLabel: ReactNode;
	submitVariant?: ButtonVariant;
	success?: ReactNode;
	errorTitle?: ReactNode;
}>;
declare const Form: react.ForwardRefExoticComponent<{
	form: Pick<CasinoForm<FormValues>, "props" | "error" | "isPending" | "isSuccess"> & Partial<Pick<CasinoForm<FormValues>, "failure">>;
	submitLabel: ReactNode;
	submitVariant?: ButtonVariant;
	success?: ReactNode;
	errorTitle?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.FormHTMLAttributes<HTMLFormElement>, HTMLFormElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "form" | "success" | "submitLabel" | "submitVariant" | "errorTitle"> & react.RefAttributes<HTMLFormElement>>;
type TextFieldProps = PartProps<"div", WithInputProps & {
	field: Field;
	label: ReactNode;
	hint?: ReactNode;
	placeholder?: string;
	optional?: boolean;
	prefix?: ReactNode;
	suffix?: ReactNode;
}>;
declare const TextField: react.ForwardRefExoticComponent<WithInputProps & {
	field: Field;
	label: ReactNode;
	hint?: ReactNode;
	placeholder?: string;
	optional?: boolean;
	prefix?: ReactNode;
	suffix?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "label" | "prefix" | "hint" | "placeholder" | "inputProps" | "field" | "optional" | "suffix"> & react.RefAttributes<HTMLDivElement>>;
type BetListProps = PartProps<"div", RecordListProps>;
declare const BetList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type CategoryIconProps = PartProps<"svg", { category?: GameCategory }>;
declare const CategoryIcon: react.ForwardRefExoticComponent<{ category?: GameCategory } & Omit<Omit<react.SVGProps<SVGSVGElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "category"> & react.RefAttributes<SVGSVGElement>>;
type CategoryNavProps = PartProps<"nav", {
	category?: GameCategory;
	categories?: readonly GameCategory[];
	categoryHref(category: GameCategory | undefined): string;
}>;
declare const CategoryNav: react.ForwardRefExoticComponent<{
	category?: GameCategory;
	categories?: readonly GameCategory[];
	categoryHref(category: GameCategory | undefined): string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "category" | "categories" | "categoryHref"> & react.RefAttributes<HTMLElement>>;
type FavoriteButtonProps = PartProps<"button", { game: Game }>;
declare const FavoriteButton: react.ForwardRefExoticComponent<{ game: Game } & Omit<Omit<react.DetailedHTMLProps<react.ButtonHTMLAttributes<HTMLButtonElement>, HTMLButtonElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "game"> & react.RefAttributes<HTMLButtonElement>>;
type FramePermissions = {
	allow?: readonly string[];
	sandbox?: readonly string[];
};
type GameFiltersProps = PartProps<"fieldset", {
	filter: GameFilter;
	onFilterChange(filter: GameFilter): void;
	tags?: readonly string[];
}>;
declare const GameFilters: react.ForwardRefExoticComponent<{
	filter: GameFilter;
	onFilterChange(filter: GameFilter): void;
	tags?: readonly string[];
} & Omit<Omit<react.DetailedHTMLProps<react.FieldsetHTMLAttributes<HTMLFieldSetElement>, HTMLFieldSetElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "filter" | "onFilterChange" | "tags"> & react.RefAttributes<HTMLFieldSetElement>>;
type GameWindowSettings = {
	messages?: GameMessages;
	permissions?: FramePermissions;
};
type GameFrameProps = PartProps<"div", Pick<GameListProps, "favoriteButton"> & GameWindowSettings & {
	game: GameReference | undefined;
	backHref: string;
	balanceHref: string;
	cashierHref?: string;
	onExit?(): void;
	onLaunched?(launched: LaunchedGame): void;
}>;
declare const GameFrame: react.ForwardRefExoticComponent<Pick<GameListProps, "favoriteButton"> & GameWindowSettings & {
	game: GameReference | undefined;
	backHref: string;
	balanceHref: string;
	cashierHref?: string;
	onExit?(): void;
	onLaunched?(launched: LaunchedGame): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "favoriteButton" | "game" | keyof GameWindowSettings | "backHref" | "balanceHref" | "cashierHref" | "onExit" | "onLaunched"> & react.RefAttributes<HTMLDivElement>>;
type ViewedGames = readonly Game[] | {
	items: readonly Game[];
	total?: number;
};
type GamesQuery = ViewedQuery<ViewedGames> & {
	hasNextPage?: boolean;
	isFetchNextPageError?: boolean;
	fetchNextPage?(options: { cancelRefetch: boolean }): unknown;
};
type GameGridProps = PartProps<"div", GameListProps & {
	query: GamesQuery;
	empty?: ReactNode;
	errorTitle?: string;
}>;
declare const GameGrid: react.ForwardRefExoticComponent<GameListProps & {
	query: GamesQuery;
	empty?: ReactNode;
	errorTitle?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "empty" | "errorTitle" | keyof GameListProps | "query"> & react.RefAttributes<HTMLDivElement>>;
type GameRowProps = PartProps<"section", GameListProps & {
	query: GamesQuery;
	title: ReactNode;
	action?: ReactNode;
	limit?: number;
	empty?: ReactNode;
}>;
declare const GameRow: react.ForwardRefExoticComponent<GameListProps & {
	query: GamesQuery;
	title: ReactNode;
	action?: ReactNode;
	limit?: number;
	empty?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "title" | "empty" | "limit" | "action" | keyof GameListProps | "query"> & react.RefAttributes<HTMLElement>>;
type SearchHrefs = {
	categoryHref?(category: GameCategory): string;
	providerHref?(provider: GameProvider): string;
};
type GameSearchProps = PartProps<"div", GameListProps & WithInputProps & SearchHrefs & {
	categories?: readonly GameCategory[];
	defaultText?: string;
	onSearch?(keyword: string): void;
	autoFocus?: boolean;
}>;
declare const GameSearch: react.ForwardRefExoticComponent<GameListProps & WithInputProps & SearchHrefs & {
	categories?: readonly GameCategory[];
	defaultText?: string;
	onSearch?(keyword: string): void;
	autoFocus?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "autoFocus" | "inputProps" | "categories" | keyof GameListProps | keyof SearchHrefs | "defaultText" | "onSearch"> & react.RefAttributes<HTMLDivElement>>;
type LiveStreamProps = PartProps<"div", {
	src?: string;
	poster?: string;
}>;
declare const LiveStream: react.ForwardRefExoticComponent<{
	src?: string;
	poster?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "src" | "poster"> & react.RefAttributes<HTMLDivElement>>;
type ProviderListProps = PartProps<"div", {
	providerHref(provider: GameProvider): string;
	category?: GameCategory;
}>;
declare const ProviderList: react.ForwardRefExoticComponent<{
	providerHref(provider: GameProvider): string;
	category?: GameCategory;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "category" | "providerHref"> & react.RefAttributes<HTMLDivElement>>;
declare const RebateBalance: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
type RebateListProps = PartProps<"div", RecordListProps>;
declare const RebateList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
declare const AnnouncementDialog: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.DialogHTMLAttributes<HTMLDialogElement>, HTMLDialogElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDialogElement>>;
type MessageListProps = PartProps<"div", RecordViewProps & { kind: "notification" | "announcement" }>;
declare const MessageList: react.ForwardRefExoticComponent<RecordViewProps & { kind: "notification" | "announcement" } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "kind"> & react.RefAttributes<HTMLDivElement>>;
type SupportChannelsProps = PartProps<"div", {
	channels?: readonly SupportChannel[];
	fallback?: readonly SupportChannel[];
}>;
declare const SupportChannels: react.ForwardRefExoticComponent<{
	channels?: readonly SupportChannel[];
	fallback?: readonly SupportChannel[];
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "channels" | "fallback"> & react.RefAttributes<HTMLDivElement>>;
declare const UnreadCount: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLSpanElement>>;
type FeeListProps = PartProps<"div", RecordViewProps>;
declare const FeeList: react.ForwardRefExoticComponent<RecordViewProps & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps> & react.RefAttributes<HTMLDivElement>>;
type OrderAssociationListProps = PartProps<"div", RecordViewProps>;
declare const OrderAssociationList: react.ForwardRefExoticComponent<RecordViewProps & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps> & react.RefAttributes<HTMLDivElement>>;
type OrderListProps = PartProps<"div", RecordListProps>;
declare const OrderList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
declare const Avatar: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLSpanElement>>;
type MemberCardProps = PartProps<"section", {
	pictureHref?: string;
	rebateBalance?: boolean;
	level?: boolean;
}>;
declare const MemberCard: react.ForwardRefExoticComponent<{
	pictureHref?: string;
	rebateBalance?: boolean;
	level?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "level" | "pictureHref" | "rebateBalance"> & react.RefAttributes<HTMLElement>>;
type ProfileFieldsProps = { form: Pick<CasinoForm<ProfileValues>, "field"> };
declare function ProfileFields({ form }: ProfileFieldsProps): ReactElement;
type ProfileFormProps = PartProps<"div", OwnFormProps<typeof useProfileForm> & { onSuccess?(): void }>;
declare const ProfileForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useProfileForm> & { onSuccess?(): void } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | keyof OwnFormProps<typeof useProfileForm>> & react.RefAttributes<HTMLDivElement>>;
type ProfilePicturePickerProps = PartProps<"div", {
	value?: string | null;
	onValueChange?(pictureId: string): void;
}>;
declare const ProfilePicturePicker: react.ForwardRefExoticComponent<{
	value?: string | null;
	onValueChange?(pictureId: string): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "value" | "onValueChange"> & react.RefAttributes<HTMLDivElement>>;
type IdleDialogProps = PartProps<"div", { idle: IdleSignOut }>;
declare const IdleDialog: react.ForwardRefExoticComponent<{ idle: IdleSignOut } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "idle"> & react.RefAttributes<HTMLDivElement>>;
type LimitFieldsProps = { form: LimitForm$1 };
declare function LimitFields({ form }: LimitFieldsProps): ReactElement;
type LimitFormProps = PartProps<"div", OwnFormProps<typeof useLimitForm> & UseLimitFormParameters>;
declare const LimitForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useLimitForm> & _casino_hooks.FormParameters<_casino_sdk.Protection | undefined> & {
	kind?: _casino_sdk.LimitKind;
	period?: _casino_sdk.LimitPeriod;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | "kind" | keyof OwnFormProps<typeof useLimitForm> | "period"> & react.RefAttributes<HTMLDivElement>>;
declare const LimitList: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
type MemberClocksProps = {
	idleMinutes?: number | false;
	reminderMinutes?: number | false;
	onStop?(): void;
	roundWaitSeconds?: number;
};
declare function MemberClocks({ idleMinutes, reminderMinutes, ...reminder }: MemberClocksProps): ReactNode;
type PlayReminderDialogProps = PartProps<"div", { reminder: Omit<PlayReminder, "interval"> }>;
declare const PlayReminderDialog: react.ForwardRefExoticComponent<{ reminder: Omit<PlayReminder, "interval"> } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "reminder"> & react.RefAttributes<HTMLDivElement>>;
type ReminderSettingsProps = PartProps<"div", UseReminderIntervalParameters>;
declare const ReminderSettings: react.ForwardRefExoticComponent<UseReminderIntervalParameters & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "defaultMinutes"> & react.RefAttributes<HTMLDivElement>>;
type RestrictionFieldsProps = { form: RestrictionForm$1 };
declare function RestrictionFields({ form }: RestrictionFieldsProps): ReactElement;
type RestrictionFormProps = PartProps<"div", OwnFormProps<typeof usePauseForm> & {
	type: Restriction["type"];
	onSuccess?(): void;
}>;
declare const RestrictionForm: react.ForwardRefExoticComponent<OwnFormProps<typeof usePauseForm> & {
	type: Restriction["type"];
	onSuccess?(): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "type" | "onSuccess" | keyof OwnFormProps<typeof usePauseForm>> & react.RefAttributes<HTMLDivElement>>;
type RestrictionNoticeProps = PartProps<"div", {
	restriction: Restriction;
	action?: ReactNode;
}>;
declare const RestrictionNotice: react.ForwardRefExoticComponent<{
	restriction: Restriction;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "action" | "restriction"> & react.RefAttributes<HTMLDivElement>>;
type RiskWarningProps = PartProps<"p", {
	text?: string;
	helpUrl?: string;
}>;
declare const RiskWarning: react.ForwardRefExoticComponent<{
	text?: string;
	helpUrl?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLParagraphElement>, HTMLParagraphElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "text" | "helpUrl"> & react.RefAttributes<HTMLParagraphElement>>;
type StatementViewProps = PartProps<"div", { period: StatementOptions }>;
declare const StatementView: react.ForwardRefExoticComponent<{ period: StatementOptions } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "period"> & react.RefAttributes<HTMLDivElement>>;
type UnreadableProtectionNoticeProps = PartProps<"div", { action?: ReactNode }>;
declare const UnreadableProtectionNotice: react.ForwardRefExoticComponent<{ action?: ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "action"> & react.RefAttributes<HTMLDivElement>>;
type PaginationProps = PartProps<"nav", {
	page: number;
	hasMore: boolean;
	onPageChange(page: number): void;
}>;
declare const Pagination: react.ForwardRefExoticComponent<{
	page: number;
	hasMore: boolean;
	onPageChange(page: number): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "page" | "hasMore" | "onPageChange"> & react.RefAttributes<HTMLElement>>;
type RecordFiltersProps = PartProps<"fieldset", Required<RecordViewProps> & {
	statuses?: readonly {
		value: string;
		label: string;
	}[];
	types?: readonly {
		value: string;
		label: string;
	}[];
}>;
declare const RecordFilters: react.ForwardRefExoticComponent<Required<RecordViewProps> & {
	statuses?: readonly {
		value: string;
		label: string;
	}[];
	types?: readonly {
		value: string;
		label: string;
	}[];
} & Omit<Omit<react.DetailedHTMLProps<react.FieldsetHTMLAttributes<HTMLFieldSetElement>, HTMLFieldSetElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "statuses" | "types"> & react.RefAttributes<HTMLFieldSetElement>>;
type BindEmailFieldsProps = { form: Pick<CasinoForm<BindEmailValues>, "field"> };
declare function BindEmailFields({ form }: BindEmailFieldsProps): ReactElement;
type BindEmailFormProps = PartProps<"div", OwnFormProps<typeof useBindEmailForm> & FormParameters<void>>;
declare const BindEmailForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useBindEmailForm> & FormParameters<void> & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | keyof OwnFormProps<typeof useBindEmailForm>> & react.RefAttributes<HTMLDivElement>>;
type ChangePasswordFieldsProps = {
	form: Pick<CasinoForm<ChangePasswordValues>, "field">;
	kind?: "login" | "withdrawal";
};
declare function ChangePasswordFields({ form, kind, }: ChangePasswordFieldsProps): ReactElement;
type SupportHrefProp = { supportHref?: string };
type ChangePasswordFormProps = PartProps<"div", OwnFormProps<typeof useChangePasswordForm> & FormParameters<void> & SupportHrefProp>;
declare const ChangePasswordForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useChangePasswordForm> & FormParameters<void> & SupportHrefProp & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | "supportHref" | keyof OwnFormProps<typeof useChangePasswordForm>> & react.RefAttributes<HTMLDivElement>>;
type ChangeWithdrawalPasswordFormProps = PartProps<"div", OwnFormProps<typeof useChangeWithdrawalPasswordForm> & FormParameters<void> & { setPasswordHref: string }>;
declare const ChangeWithdrawalPasswordForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useChangeWithdrawalPasswordForm> & FormParameters<void> & { setPasswordHref: string } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | keyof OwnFormProps<typeof useChangeWithdrawalPasswordForm> | "setPasswordHref"> & react.RefAttributes<HTMLDivElement>>;
type SecurityOverviewProps = PartProps<"div", {
	hrefs: {
		changePassword: string;
		support: string;
		changeWithdrawalPassword: string;
		setWithdrawalPassword: string;
		bindEmail: string;
		verifyPassword?: string;
		protection?: string;
	};
}>;
declare const SecurityOverview: react.ForwardRefExoticComponent<{
	hrefs: {
		changePassword: string;
		support: string;
		changeWithdrawalPassword: string;
		setWithdrawalPassword: string;
		bindEmail: string;
		verifyPassword?: string;
		protection?: string;
	};
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "hrefs"> & react.RefAttributes<HTMLDivElement>>;
type VerifyPasswordFieldsProps = { form: Pick<CasinoForm<VerifyPasswordValues>, "field"> };
declare function VerifyPasswordFields({ form }: VerifyPasswordFieldsProps): ReactElement;
type VerifyPasswordFormProps = PartProps<"div", OwnFormProps<typeof useVerifyPasswordForm> & FormParameters<PasswordVerification> & SupportHrefProp>;
declare const VerifyPasswordForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useVerifyPasswordForm> & FormParameters<PasswordVerification> & SupportHrefProp & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | "supportHref" | keyof OwnFormProps<typeof useVerifyPasswordForm>> & react.RefAttributes<HTMLDivElement>>;
type Outage = {
	status: Exclude<AvailabilityStatus, "available">;
	retry(): void;
	isRetrying: boolean;
};
type AvailabilityGateProps = PartProps<"div", { screen?(outage: Outage): ReactNode }>;
declare const AvailabilityGate: react.ForwardRefExoticComponent<{ screen?(outage: Outage): ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "screen"> & react.RefAttributes<HTMLDivElement>>;
type BackdropProps = PartProps<"div", {
	imageUrl?: string;
	videoUrl?: string;
}>;
declare const Backdrop: react.ForwardRefExoticComponent<{
	imageUrl?: string;
	videoUrl?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "imageUrl" | "videoUrl"> & react.RefAttributes<HTMLDivElement>>;
type LanguagePickerProps = PartProps<"div", {
	languages: readonly SiteLanguage[];
	language?: string;
	onLanguageChange(tag: string): void;
	open?: boolean;
	onOpenChange?(open: boolean): void;
}>;
declare const LanguagePicker: react.ForwardRefExoticComponent<{
	languages: readonly SiteLanguage[];
	language?: string;
	onLanguageChange(tag: string): void;
	open?: boolean;
	onOpenChange?(open: boolean): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "open" | "language" | "languages" | "onLanguageChange" | "onOpenChange"> & react.RefAttributes<HTMLDivElement>>;
declare const SocialLinks: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLUListElement>, HTMLUListElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLUListElement>>;
type RewardListProps = PartProps<"div", RecordListProps & { kind: "vip" | "relief" }>;
declare const RewardList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & { kind: "vip" | "relief" } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction" | "kind"> & react.RefAttributes<HTMLDivElement>>;
declare const VipLevels: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
declare const VipStanding: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
declare const Balance: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
type DepositFieldsProps = {
	form: DepositForm$1;
	presets?: readonly number[];
	protectionHref?: string;
};
declare function DepositFields({ form, presets, protectionHref, }: DepositFieldsProps): ReactElement;
type DepositFormProps = PartProps<"div", OwnFormProps<typeof useDepositForm> & {
	presets?: readonly number[];
	recordsHref: string;
	statusHref: string;
	protectionHref?: string;
	supportHref?: string;
	stay?: UseDepositFormParameters["stay"];
	onSuccess?(deposit: CreatedDeposit): void;
}>;
declare const DepositForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useDepositForm> & {
	presets?: readonly number[];
	recordsHref: string;
	statusHref: string;
	protectionHref?: string;
	supportHref?: string;
	stay?: UseDepositFormParameters["stay"];
	onSuccess?(deposit: CreatedDeposit): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "recordsHref" | "onSuccess" | "supportHref" | keyof OwnFormProps<typeof useDepositForm> | "presets" | "statusHref" | "protectionHref" | "stay"> & react.RefAttributes<HTMLDivElement>>;
type DepositStatusProps = PartProps<"div", UseStartedDepositParameters & {
	depositHref: string;
	recordsHref: string;
	completedAction?: ReactNode;
	codeAction?(code: string): ReactNode;
}>;
declare const DepositStatus: react.ForwardRefExoticComponent<_casino_sdk.DepositChoice & {
	intervalMs?: number;
	forMs?: number;
	onSettled?(deposit: StartedDeposit): void;
	query?: _casino_hooks.SharedOverrides;
} & {
	depositHref: string;
	recordsHref: string;
	completedAction?: ReactNode;
	codeAction?(code: string): ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "recordsHref" | "query" | "orderNumber" | "intervalMs" | "forMs" | "onSettled" | "depositHref" | "completedAction" | "codeAction"> & react.RefAttributes<HTMLDivElement>>;
type PayoutAccountFieldsProps = { form: PayoutAccountForm$1 };
declare function PayoutAccountFields({ form }: PayoutAccountFieldsProps): ReactElement;
type PayoutAccountFormProps = PartProps<"div", OwnFormProps<typeof usePayoutAccountForm> & UsePayoutAccountFormParameters>;
declare const PayoutAccountForm: react.ForwardRefExoticComponent<OwnFormProps<typeof usePayoutAccountForm> & _casino_hooks.FormParameters<void> & { keyTypes?: readonly _casino_sdk.PixKeyType[] } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | keyof OwnFormProps<typeof usePayoutAccountForm> | "keyTypes"> & react.RefAttributes<HTMLDivElement>>;
declare const PayoutAccountList: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
declare const PlatformBalances: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, never> & react.RefAttributes<HTMLDivElement>>;
type PaymentHref = (orderNumber?: string) => string;
type TransferListProps = PartProps<"div", RecordListProps & {
	kind: "deposit" | "withdrawal";
	paymentHref?: PaymentHref;
}>;
declare const TransferList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: ReactNode } & {
	kind: "deposit" | "withdrawal";
	paymentHref?: PaymentHref;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, keyof RecordViewProps | "emptyAction" | "kind" | "paymentHref"> & react.RefAttributes<HTMLDivElement>>;
type UnpaidDepositsProps = PartProps<"div", { paymentHref: PaymentHref }>;
declare const UnpaidDeposits: react.ForwardRefExoticComponent<{ paymentHref: PaymentHref } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "paymentHref"> & react.RefAttributes<HTMLDivElement>>;
type UnsettledFindingsProps = PartProps<"div", {
	kind: TransferKind;
	unsettled: UnsettledTransfers;
	recordsHref?: string;
	supportHref?: string;
}>;
type UnsettledNoticeProps = Omit<UnsettledFindingsProps, "unsettled">;
declare const UnsettledNotice: react.ForwardRefExoticComponent<UnsettledNoticeProps & react.RefAttributes<HTMLDivElement>>;
type WithdrawalFieldsProps = {
	form: WithdrawalForm$1;
	accountsHref: string;
};
declare function WithdrawalFields({ form, accountsHref }: WithdrawalFieldsProps): ReactElement;
type WithdrawalFormProps = PartProps<"div", OwnFormProps<typeof useWithdrawalForm> & {
	passwordHref: string;
	accountsHref: string;
	recordsHref: string;
	supportHref?: string;
	onSuccess?(): void;
}>;
declare const WithdrawalForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useWithdrawalForm> & {
	passwordHref: string;
	accountsHref: string;
	recordsHref: string;
	supportHref?: string;
	onSuccess?(): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "recordsHref" | "onSuccess" | "supportHref" | keyof OwnFormProps<typeof useWithdrawalForm> | "passwordHref" | "accountsHref"> & react.RefAttributes<HTMLDivElement>>;
type WithdrawalPasswordFieldsProps = { form: Pick<CasinoForm<WithdrawalPasswordValues>, "field"> };
declare function WithdrawalPasswordFields({ form }: WithdrawalPasswordFieldsProps): ReactElement;
type WithdrawalPasswordFormProps = PartProps<"div", OwnFormProps<typeof useWithdrawalPasswordForm> & { onSuccess?(): void }>;
declare const WithdrawalPasswordForm: react.ForwardRefExoticComponent<OwnFormProps<typeof useWithdrawalPasswordForm> & { onSuccess?(): void } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref"> & Partial<Record<"render", Render> & Record<"headingLevel", HeadingLevel>>, "onSuccess" | keyof OwnFormProps<typeof useWithdrawalPasswordForm>> & react.RefAttributes<HTMLDivElement>>;
export {
	ActivityPanel,
	type ActivityPanelProps,
	AgencyMechanism,
	AgencyRewardList,
	type AgencyRewardListProps,
	Amount,
	type AmountProps,
	AnnouncementDialog,
	AuthDialog,
	type AuthDialogProps,
	AvailabilityGate,
	type AvailabilityGateProps,
	Avatar,
	Backdrop,
	type BackdropProps,
	Badge,
	type BadgeProps,
	Balance,
	Banner,
	type BannerProps,
	BetList,
	type BetListProps,
	BindEmailFields,
	type BindEmailFieldsProps,
	BindEmailForm,
	type BindEmailFormProps,
	Button,
	ButtonLink,
	type ButtonLinkProps,
	type ButtonProps,
	type ButtonVariant,
	CaptchaField,
	type CaptchaFieldProps,
	Card,
	type CardProps,
	CategoryIcon,
	type CategoryIconProps,
	CategoryNav,
	type CategoryNavProps,
	ChangePasswordFields,
	type ChangePasswordFieldsProps,
	ChangePasswordForm,
	type ChangePasswordFormProps,
	ChangeWithdrawalPasswordForm,
	type ChangeWithdrawalPasswordFormProps,
	CheckboxField,
	type CheckboxFieldProps,
	type Choice,
	ChoiceField,
	type ChoiceFieldProps,
	type Components,
	ComponentsProvider,
	type ComponentsProviderProps,
	DepositFields,
	type DepositFieldsProps,
	DepositForm,
	type DepositFormProps,
	DepositStatus,
	type DepositStatusProps,
	Dialog,
	type DialogProps,
	EmptyState,
	type EmptyStateProps,
	ErrorState,
	type ErrorStateProps,
	type Fact,
	Facts,
	type FactsProps,
	FavoriteButton,
	type FavoriteButtonProps,
	FeeList,
	type FeeListProps,
	Form,
	type FormProps,
	type FramePermissions,
	GameFilters,
	type GameFiltersProps,
	GameFrame,
	type GameFrameProps,
	GameGrid,
	type GameGridProps,
	type GameListProps,
	GameRow,
	type GameRowProps,
	GameSearch,
	type GameSearchProps,
	GameTile,
	type GameTileProps,
	type GameWindowSettings,
	type GamesQuery,
	type HeadingLevel,
	type IconName,
	type Icons,
	IdleDialog,
	type IdleDialogProps,
	InvitationList,
	type InvitationListProps,
	InvitationRewardNotice,
	type InvitationRewardNoticeProps,
	InviteCard,
	type InviteCardProps,
	LanguagePicker,
	type LanguagePickerProps,
	LimitFields,
	type LimitFieldsProps,
	LimitForm,
	type LimitFormProps,
	LimitList,
	Link,
	type LinkComponentProps,
	type LinkProps,
	LinkProvider,
	type LinkProviderProps,
	LiveStream,
	type LiveStreamProps,
	LoginFields,
	type LoginFieldsProps,
	LoginForm,
	type LoginFormProps,
	MemberCard,
	type MemberCardProps,
	MemberClocks,
	type MemberClocksProps,
	MemberGate,
	MessageList,
	type MessageListProps,
	Notice,
	type NoticeProps,
	OrderAssociationList,
	type OrderAssociationListProps,
	OrderList,
	type OrderListProps,
	type Outage,
	Pagination,
	type PaginationProps,
	type PartProps,
	PasswordResetFields,
	type PasswordResetFieldsProps,
	PasswordResetForm,
	type PasswordResetFormProps,
	PayoutAccountFields,
	type PayoutAccountFieldsProps,
	PayoutAccountForm,
	type PayoutAccountFormProps,
	PayoutAccountList,
	PlatformBalances,
	PlayReminderDialog,
	type PlayReminderDialogProps,
	ProfileFields,
	type ProfileFieldsProps,
	ProfileForm,
	type ProfileFormProps,
	ProfilePicturePicker,
	type ProfilePicturePickerProps,
	ProviderList,
	type ProviderListProps,
	QueryView,
	type QueryViewProps,
	RebateBalance,
	RebateList,
	type RebateListProps,
	RecordFilters,
	type RecordFiltersProps,
	type RecordView,
	type RecordViewProps,
	RegisterConsents,
	type RegisterConsentsProps,
	RegisterFields,
	type RegisterFieldsProps,
	RegisterForm,
	type RegisterFormProps,
	type RegistrationOptions,
	ReminderSettings,
	type ReminderSettingsProps,
	type Render,
	type ReplacementProps,
	RestrictionFields,
	type RestrictionFieldsProps,
	RestrictionForm,
	type RestrictionFormProps,
	RestrictionNotice,
	type RestrictionNoticeProps,
	RewardList,
	type RewardListProps,
	RichText,
	type RichTextProps,
	RiskWarning,
	type RiskWarningProps,
	SecurityOverview,
	type SecurityOverviewProps,
	SessionExpiredDialog,
	type SessionExpiredDialogProps,
	type ShowToast,
	type SignInOptions,
	SignOutButton,
	Skeleton,
	type SkeletonProps,
	SocialLinks,
	StatementView,
	type StatementViewProps,
	StaySignedInField,
	type StaySignedInFieldProps,
	SubordinateFields,
	type SubordinateFieldsProps,
	SubordinateForm,
	type SubordinateFormProps,
	SubordinateList,
	type SubordinateListProps,
	SupportChannels,
	type SupportChannelsProps,
	type Tab,
	TabNav,
	type TabNavProps,
	TextField,
	type TextFieldProps,
	TierTable,
	type TierTableProps,
	Time,
	type TimeProps,
	ToastProvider,
	type Tone,
	TransferList,
	type TransferListProps,
	UnpaidDeposits,
	type UnpaidDepositsProps,
	UnreadCount,
	UnreadableProtectionNotice,
	type UnreadableProtectionNoticeProps,
	UnsettledNotice,
	type UnsettledNoticeProps,
	VerifyPasswordFields,
	type VerifyPasswordFieldsProps,
	VerifyPasswordForm,
	type VerifyPasswordFormProps,
	type ViewState,
	type ViewedQuery,
	VipLevels,
	VipStanding,
	VisuallyHidden,
	Wheel,
	type WheelProps,
	WithdrawalFields,
	type WithdrawalFieldsProps,
	WithdrawalForm,
	type WithdrawalFormProps,
	WithdrawalPasswordFields,
	type WithdrawalPasswordFieldsProps,
	WithdrawalPasswordForm,
	type WithdrawalPasswordFormProps,
	surviveTranslation,
	toRecordFilter,
	useReveal,
	useToast
};
