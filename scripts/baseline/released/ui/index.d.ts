import * as react from "react";
import { ElementType, ComponentPropsWithoutRef, ReactNode, ComponentPropsWithRef, ReactElement } from "react";
import * as _casino_sdk from '../sdk/index.js';
import {
	Activity,
	RechargeTier,
	Prize,
	RecordFilter,
	Member,
	GameCategory,
	Game,
	GameFilter,
	GameReference,
	LaunchedGame,
	GameProvider,
	Restriction,
	StatementOptions,
	PasswordVerification,
	SiteLanguage,
	CreatedDeposit,
	UnsettledTransfer
} from '../sdk/index.js';
import * as _casino_hooks from '../hooks/index.js';
import {
	UseInviteParameters,
	FormParameters,
	UseRegisterFormParameters,
	Field,
	CasinoForm,
	FormValues,
	IdleSignOut,
	PlayReminder,
	UseReminderIntervalParameters,
	UseStartedDepositParameters,
	UsePayoutAccountFormParameters
} from '../hooks/index.js';
type PartProps<Element extends ElementType, Own = unknown> = Own & Omit<ComponentPropsWithoutRef<Element>, keyof Own>;
type ActivityPanelProps = PartProps<"div", {
	activity: Activity;
	conditions?: readonly string[];
	recordsHref?: string;
}>;
declare const ActivityPanel: react.ForwardRefExoticComponent<{
	activity: Activity;
	conditions?: readonly string[];
	recordsHref?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "activity" | "conditions" | "recordsHref"> & react.RefAttributes<HTMLDivElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "title" | "text" | "action" | "art" | "size" | "index" | "titleAs"> & react.RefAttributes<HTMLDivElement>>;
type TierTableProps = PartProps<"div", { tiers?: readonly RechargeTier[] }>;
declare const TierTable: react.ForwardRefExoticComponent<{ tiers?: readonly RechargeTier[] } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "tiers"> & react.RefAttributes<HTMLDivElement>>;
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
} & Omit<Omit<react.SVGProps<SVGSVGElement>, "ref">, "prizes" | "prizeId" | "spins" | "onRest"> & react.RefAttributes<SVGSVGElement>>;
declare const AgencyMechanism: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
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
declare const AgencyRewardList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type InvitationListProps = PartProps<"div", RecordListProps>;
declare const InvitationList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type InviteCardProps = PartProps<"div", UseInviteParameters>;
declare const InviteCard: react.ForwardRefExoticComponent<UseInviteParameters & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "registrationUrl"> & react.RefAttributes<HTMLDivElement>>;
type SubordinateFormProps = PartProps<"div", FormParameters<void>>;
declare const SubordinateForm: react.ForwardRefExoticComponent<FormParameters<void> & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
type SubordinateListProps = PartProps<"div", RecordListProps>;
declare const SubordinateList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type ConsentLinks = {
	termsHref: string;
	privacyHref: string;
};
type RegistrationOptions = ConsentLinks & Pick<UseRegisterFormParameters, "steps" | "inviteCode"> & { riskWarning?: ReactNode };
type RegisterFormProps = PartProps<"div", RegistrationOptions & UseRegisterFormParameters>;
declare const RegisterForm: react.ForwardRefExoticComponent<ConsentLinks & Pick<UseRegisterFormParameters, "steps" | "inviteCode"> & { riskWarning?: ReactNode } & _casino_hooks.FormParameters<_casino_sdk.Member> & {
	steps?: _casino_hooks.RegisterSteps;
	inviteCode?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess" | "steps" | "inviteCode" | keyof ConsentLinks | "riskWarning"> & react.RefAttributes<HTMLDivElement>>;
type AuthDialogProps = Omit<PartProps<"dialog", RegistrationOptions>, "title" | "onClose" | "children">;
declare const AuthDialog: react.ForwardRefExoticComponent<AuthDialogProps & react.RefAttributes<HTMLDialogElement>>;
type LoginFormProps = PartProps<"div", { onSuccess?(member: Member): void }>;
declare const LoginForm: react.ForwardRefExoticComponent<{ onSuccess?(member: Member): void } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
declare const MemberGate: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
type SessionExpiredDialogProps = Omit<PartProps<"dialog">, "title" | "onClose" | "children">;
declare const SessionExpiredDialog: react.ForwardRefExoticComponent<SessionExpiredDialogProps & react.RefAttributes<HTMLDialogElement>>;
declare const SignOutButton: react.ForwardRefExoticComponent<{
	variant?: ButtonVariant;
	pending?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.ButtonHTMLAttributes<HTMLButtonElement>, HTMLButtonElement>, "ref">, "variant" | "pending"> & react.RefAttributes<HTMLButtonElement>>;
type ButtonVariant = "primary" | "secondary" | "quiet" | "danger" | "icon";
type ButtonProps = PartProps<"button", {
	variant?: ButtonVariant;
	pending?: boolean;
}>;
declare const Button: react.ForwardRefExoticComponent<{
	variant?: ButtonVariant;
	pending?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.ButtonHTMLAttributes<HTMLButtonElement>, HTMLButtonElement>, "ref">, "variant" | "pending"> & react.RefAttributes<HTMLButtonElement>>;
type LinkProps = PartProps<"a", { href: string }>;
declare const Link: react.ForwardRefExoticComponent<{ href: string } & Omit<Omit<react.DetailedHTMLProps<react.AnchorHTMLAttributes<HTMLAnchorElement>, HTMLAnchorElement>, "ref">, "href"> & react.RefAttributes<HTMLAnchorElement>>;
type ButtonLinkProps = LinkProps & { variant?: ButtonVariant };
declare const ButtonLink: react.ForwardRefExoticComponent<{ href: string } & Omit<Omit<react.DetailedHTMLProps<react.AnchorHTMLAttributes<HTMLAnchorElement>, HTMLAnchorElement>, "ref">, "href"> & { variant?: ButtonVariant } & react.RefAttributes<HTMLAnchorElement>>;
type DialogProps = PartProps<"dialog", {
	title: ReactNode;
	onClose(): void;
	actions?: ReactNode;
}>;
declare const Dialog: react.ForwardRefExoticComponent<{
	title: ReactNode;
	onClose(): void;
	actions?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.DialogHTMLAttributes<HTMLDialogElement>, HTMLDialogElement>, "ref">, "title" | "onClose" | "actions"> & react.RefAttributes<HTMLDialogElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, "aria-label" | "tabs"> & react.RefAttributes<HTMLElement>>;
type AmountProps = PartProps<"span", {
	value: number | undefined;
	signed?: boolean;
}>;
declare const Amount: react.ForwardRefExoticComponent<{
	value: number | undefined;
	signed?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref">, "value" | "signed"> & react.RefAttributes<HTMLSpanElement>>;
type Tone = "neutral" | "success" | "warning" | "danger";
type BadgeProps = PartProps<"span", { tone?: Tone }>;
declare const Badge: react.ForwardRefExoticComponent<{ tone?: Tone } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref">, "tone"> & react.RefAttributes<HTMLSpanElement>>;
type CardProps = PartProps<"section", {
	title?: ReactNode;
	action?: ReactNode;
}>;
declare const Card: react.ForwardRefExoticComponent<{
	title?: ReactNode;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, "title" | "action"> & react.RefAttributes<HTMLElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDListElement>, HTMLDListElement>, "ref">, "facts" | "layout"> & react.RefAttributes<HTMLDListElement>>;
type RichTextProps = PartProps<"div", {
	html: string;
	children?: never;
}>;
declare const RichText: react.ForwardRefExoticComponent<{
	html: string;
	children?: never;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "html" | "children"> & react.RefAttributes<HTMLDivElement>>;
type TimeProps = PartProps<"time", {
	value: string | undefined;
	dateOnly?: boolean;
}>;
declare const Time: react.ForwardRefExoticComponent<{
	value: string | undefined;
	dateOnly?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.TimeHTMLAttributes<HTMLTimeElement>, HTMLTimeElement>, "ref">, "value" | "dateOnly"> & react.RefAttributes<HTMLTimeElement>>;
declare const VisuallyHidden: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref">, never> & react.RefAttributes<HTMLSpanElement>>;
type EmptyStateProps = PartProps<"div", {
	title: ReactNode;
	icon?: ReactNode;
	action?: ReactNode;
}>;
declare const EmptyState: react.ForwardRefExoticComponent<{
	title: ReactNode;
	icon?: ReactNode;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "title" | "action" | "icon"> & react.RefAttributes<HTMLDivElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "title" | "error" | "onRetry" | "retrying"> & react.RefAttributes<HTMLDivElement>>;
type NoticeProps = PartProps<"div", {
	tone?: Tone;
	title?: ReactNode;
	action?: ReactNode;
}>;
declare const Notice: react.ForwardRefExoticComponent<{
	tone?: Tone;
	title?: ReactNode;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "title" | "tone" | "action"> & react.RefAttributes<HTMLDivElement>>;
type ViewedQuery<Data> = {
	data: Data | undefined;
	error: unknown;
	isFetching: boolean;
	refetch(): unknown;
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
declare const Skeleton: react.ForwardRefExoticComponent<{ count?: number } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "count"> & react.RefAttributes<HTMLDivElement>>;
type ShowToast = (text: string, tone?: Tone) => void;
declare function useToast(): ShowToast;
declare const ToastProvider: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, never> & react.RefAttributes<HTMLElement>>;
type CheckboxFieldProps = PartProps<"div", {
	field: Field;
	label: ReactNode;
}>;
declare const CheckboxField: react.ForwardRefExoticComponent<{
	field: Field;
	label: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "label" | "field"> & react.RefAttributes<HTMLDivElement>>;
type Choice = {
	value: string;
	label: ReactNode;
	description?: ReactNode;
	icon?: ReactNode;
};
type ChoiceFieldProps = PartProps<"fieldset", {
	field: Field;
	label: ReactNode;
	choices: readonly Choice[];
	layout?: "cards" | "chips";
}>;
declare const ChoiceField: react.ForwardRefExoticComponent<{
	field: Field;
	label: ReactNode;
	choices: readonly Choice[];
	layout?: "cards" | "chips";
} & Omit<Omit<react.DetailedHTMLProps<react.FieldsetHTMLAttributes<HTMLFieldSetElement>, HTMLFieldSetElement>, "ref">, "label" | "layout" | "field" | "choices"> & react.RefAttributes<HTMLFieldSetElement>>;
type FormProps = PartProps<"form", {
	form: Pick<CasinoForm<FormValues>, "props" | "error" | "isPending" | "isSuccess">;
	submitLabel: ReactNode;
	submitVariant?: ButtonVariant;
	success?: ReactNode;
	errorTitle?: ReactNode;
}>;
declare const Form: react.ForwardRefExoticComponent<{
	form: Pick<CasinoForm<FormValues>, "props" | "error" | "isPending" | "isSuccess">;
	submitLabel: ReactNode;
	submitVariant?: ButtonVariant;
	success?: ReactNode;
	errorTitle?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.FormHTMLAttributes<HTMLFormElement>, HTMLFormElement>, "ref">, "form" | "success" | "submitLabel" | "submitVariant" | "errorTitle"> & react.RefAttributes<HTMLFormElement>>;
type TextFieldProps = PartProps<"div", {
	field: Field;
	label: ReactNode;
	hint?: ReactNode;
	placeholder?: string;
	optional?: boolean;
	prefix?: ReactNode;
	suffix?: ReactNode;
}>;
declare const TextField: react.ForwardRefExoticComponent<{
	field: Field;
	label: ReactNode;
	hint?: ReactNode;
	placeholder?: string;
	optional?: boolean;
	prefix?: ReactNode;
	suffix?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "label" | "prefix" | "hint" | "field" | "placeholder" | "optional" | "suffix"> & react.RefAttributes<HTMLDivElement>>;
type BetListProps = PartProps<"div", RecordListProps>;
declare const BetList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
type CategoryIconProps = PartProps<"svg", { category?: GameCategory }>;
declare const CategoryIcon: react.ForwardRefExoticComponent<{ category?: GameCategory } & Omit<Omit<react.SVGProps<SVGSVGElement>, "ref">, "category"> & react.RefAttributes<SVGSVGElement>>;
type CategoryNavProps = PartProps<"nav", {
	category?: GameCategory;
	categoryHref(category: GameCategory | undefined): string;
}>;
declare const CategoryNav: react.ForwardRefExoticComponent<{
	category?: GameCategory;
	categoryHref(category: GameCategory | undefined): string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, "category" | "categoryHref"> & react.RefAttributes<HTMLElement>>;
type FavoriteButtonProps = PartProps<"button", { game: Game }>;
declare const FavoriteButton: react.ForwardRefExoticComponent<{ game: Game } & Omit<Omit<react.DetailedHTMLProps<react.ButtonHTMLAttributes<HTMLButtonElement>, HTMLButtonElement>, "ref">, "game"> & react.RefAttributes<HTMLButtonElement>>;
type GameFiltersProps = PartProps<"fieldset", {
	filter: GameFilter;
	onFilterChange(filter: GameFilter): void;
	tags?: readonly string[];
}>;
declare const GameFilters: react.ForwardRefExoticComponent<{
	filter: GameFilter;
	onFilterChange(filter: GameFilter): void;
	tags?: readonly string[];
} & Omit<Omit<react.DetailedHTMLProps<react.FieldsetHTMLAttributes<HTMLFieldSetElement>, HTMLFieldSetElement>, "ref">, "filter" | "onFilterChange" | "tags"> & react.RefAttributes<HTMLFieldSetElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "href" | "game" | "favoriteButton"> & react.RefAttributes<HTMLDivElement>>;
type GameFrameProps = PartProps<"div", Pick<GameListProps, "favoriteButton"> & {
	game: GameReference | undefined;
	backHref: string;
	balanceHref: string;
	onLaunched?(launched: LaunchedGame): void;
}>;
declare const GameFrame: react.ForwardRefExoticComponent<Pick<GameListProps, "favoriteButton"> & {
	game: GameReference | undefined;
	backHref: string;
	balanceHref: string;
	onLaunched?(launched: LaunchedGame): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "game" | "favoriteButton" | "backHref" | "balanceHref" | "onLaunched"> & react.RefAttributes<HTMLDivElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "errorTitle" | keyof GameListProps | "query" | "empty"> & react.RefAttributes<HTMLDivElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, "title" | "action" | keyof GameListProps | "query" | "empty" | "limit"> & react.RefAttributes<HTMLElement>>;
type GameSearchProps = PartProps<"div", GameListProps & {
	defaultText?: string;
	onSearch?(keyword: string): void;
	autoFocus?: boolean;
}>;
declare const GameSearch: react.ForwardRefExoticComponent<GameListProps & {
	defaultText?: string;
	onSearch?(keyword: string): void;
	autoFocus?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "autoFocus" | keyof GameListProps | "defaultText" | "onSearch"> & react.RefAttributes<HTMLDivElement>>;
type LiveStreamProps = PartProps<"div", {
	src?: string;
	poster?: string;
}>;
declare const LiveStream: react.ForwardRefExoticComponent<{
	src?: string;
	poster?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "src" | "poster"> & react.RefAttributes<HTMLDivElement>>;
type ProviderListProps = PartProps<"div", {
	providerHref(provider: GameProvider): string;
	category?: GameCategory;
}>;
declare const ProviderList: react.ForwardRefExoticComponent<{
	providerHref(provider: GameProvider): string;
	category?: GameCategory;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "category" | "providerHref"> & react.RefAttributes<HTMLDivElement>>;
type RebateListProps = PartProps<"div", RecordListProps>;
declare const RebateList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
declare const AnnouncementDialog: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.DialogHTMLAttributes<HTMLDialogElement>, HTMLDialogElement>, "ref">, never> & react.RefAttributes<HTMLDialogElement>>;
type MessageListProps = PartProps<"div", RecordViewProps & { kind: "notification" | "announcement" }>;
declare const MessageList: react.ForwardRefExoticComponent<RecordViewProps & { kind: "notification" | "announcement" } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "kind"> & react.RefAttributes<HTMLDivElement>>;
declare const SupportChannels: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
type FeeListProps = PartProps<"div", RecordViewProps>;
declare const FeeList: react.ForwardRefExoticComponent<RecordViewProps & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps> & react.RefAttributes<HTMLDivElement>>;
type OrderAssociationListProps = PartProps<"div", RecordViewProps>;
declare const OrderAssociationList: react.ForwardRefExoticComponent<RecordViewProps & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps> & react.RefAttributes<HTMLDivElement>>;
type OrderListProps = PartProps<"div", RecordListProps>;
declare const OrderList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction"> & react.RefAttributes<HTMLDivElement>>;
declare const Avatar: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLSpanElement>, HTMLSpanElement>, "ref">, never> & react.RefAttributes<HTMLSpanElement>>;
type MemberCardProps = PartProps<"section", {
	pictureHref?: string;
	rebateBalance?: boolean;
}>;
declare const MemberCard: react.ForwardRefExoticComponent<{
	pictureHref?: string;
	rebateBalance?: boolean;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, "pictureHref" | "rebateBalance"> & react.RefAttributes<HTMLElement>>;
type ProfileFormProps = PartProps<"div", { onSuccess?(): void }>;
declare const ProfileForm: react.ForwardRefExoticComponent<{ onSuccess?(): void } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
declare const ProfilePicturePicker: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
type IdleDialogProps = PartProps<"div", { idle: IdleSignOut }>;
declare const IdleDialog: react.ForwardRefExoticComponent<{ idle: IdleSignOut } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "idle"> & react.RefAttributes<HTMLDivElement>>;
declare const LimitForm: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
declare const LimitList: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
type PlayReminderDialogProps = PartProps<"div", { reminder: Omit<PlayReminder, "interval"> }>;
declare const PlayReminderDialog: react.ForwardRefExoticComponent<{ reminder: Omit<PlayReminder, "interval"> } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "reminder"> & react.RefAttributes<HTMLDivElement>>;
type ReminderSettingsProps = PartProps<"div", UseReminderIntervalParameters>;
declare const ReminderSettings: react.ForwardRefExoticComponent<UseReminderIntervalParameters & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "defaultMinutes"> & react.RefAttributes<HTMLDivElement>>;
type RestrictionFormProps = PartProps<"div", {
	type: Restriction["type"];
	onSuccess?(): void;
}>;
declare const RestrictionForm: react.ForwardRefExoticComponent<{
	type: Restriction["type"];
	onSuccess?(): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "type" | "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
type RestrictionNoticeProps = PartProps<"div", {
	restriction: Restriction;
	action?: ReactNode;
}>;
declare const RestrictionNotice: react.ForwardRefExoticComponent<{
	restriction: Restriction;
	action?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "action" | "restriction"> & react.RefAttributes<HTMLDivElement>>;
type RiskWarningProps = PartProps<"p", {
	text?: string;
	helpUrl?: string;
}>;
declare const RiskWarning: react.ForwardRefExoticComponent<{
	text?: string;
	helpUrl?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLParagraphElement>, HTMLParagraphElement>, "ref">, "text" | "helpUrl"> & react.RefAttributes<HTMLParagraphElement>>;
type StatementViewProps = PartProps<"div", { period: StatementOptions }>;
declare const StatementView: react.ForwardRefExoticComponent<{ period: StatementOptions } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "period"> & react.RefAttributes<HTMLDivElement>>;
type PaginationProps = PartProps<"nav", {
	page: number;
	hasMore: boolean;
	onPageChange(page: number): void;
}>;
declare const Pagination: react.ForwardRefExoticComponent<{
	page: number;
	hasMore: boolean;
	onPageChange(page: number): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLElement>, HTMLElement>, "ref">, "page" | "hasMore" | "onPageChange"> & react.RefAttributes<HTMLElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.FieldsetHTMLAttributes<HTMLFieldSetElement>, HTMLFieldSetElement>, "ref">, keyof RecordViewProps | "statuses" | "types"> & react.RefAttributes<HTMLFieldSetElement>>;
type BindEmailFormProps = PartProps<"div", FormParameters<void>>;
declare const BindEmailForm: react.ForwardRefExoticComponent<FormParameters<void> & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
type SupportHrefProp = { supportHref?: string };
type ChangePasswordFormProps = PartProps<"div", FormParameters<void> & SupportHrefProp>;
declare const ChangePasswordForm: react.ForwardRefExoticComponent<FormParameters<void> & SupportHrefProp & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess" | "supportHref"> & react.RefAttributes<HTMLDivElement>>;
type ChangeWithdrawalPasswordFormProps = PartProps<"div", FormParameters<void> & { setPasswordHref: string }>;
declare const ChangeWithdrawalPasswordForm: react.ForwardRefExoticComponent<FormParameters<void> & { setPasswordHref: string } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess" | "setPasswordHref"> & react.RefAttributes<HTMLDivElement>>;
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
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "hrefs"> & react.RefAttributes<HTMLDivElement>>;
type VerifyPasswordFormProps = PartProps<"div", FormParameters<PasswordVerification> & SupportHrefProp>;
declare const VerifyPasswordForm: react.ForwardRefExoticComponent<FormParameters<PasswordVerification> & SupportHrefProp & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess" | "supportHref"> & react.RefAttributes<HTMLDivElement>>;
type BackdropProps = PartProps<"div", {
	imageUrl?: string;
	videoUrl?: string;
}>;
declare const Backdrop: react.ForwardRefExoticComponent<{
	imageUrl?: string;
	videoUrl?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "imageUrl" | "videoUrl"> & react.RefAttributes<HTMLDivElement>>;
type LanguagePickerProps = PartProps<"div", {
	languages: readonly SiteLanguage[];
	onLanguageChange(tag: string): void;
}>;
declare const LanguagePicker: react.ForwardRefExoticComponent<{
	languages: readonly SiteLanguage[];
	onLanguageChange(tag: string): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "languages" | "onLanguageChange"> & react.RefAttributes<HTMLDivElement>>;
declare const SocialLinks: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLUListElement>, HTMLUListElement>, "ref">, never> & react.RefAttributes<HTMLUListElement>>;
type RewardListProps = PartProps<"div", RecordListProps & { kind: "vip" | "relief" }>;
declare const RewardList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: react.ReactNode } & { kind: "vip" | "relief" } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction" | "kind"> & react.RefAttributes<HTMLDivElement>>;
declare const VipLevels: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
declare const VipStanding: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
declare const Balance: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
type DepositFormProps = PartProps<"div", {
	presets?: readonly number[];
	recordsHref: string;
	statusHref: string;
	protectionHref?: string;
	onSuccess?(deposit: CreatedDeposit): void;
}>;
declare const DepositForm: react.ForwardRefExoticComponent<{
	presets?: readonly number[];
	recordsHref: string;
	statusHref: string;
	protectionHref?: string;
	onSuccess?(deposit: CreatedDeposit): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "recordsHref" | "onSuccess" | "presets" | "statusHref" | "protectionHref"> & react.RefAttributes<HTMLDivElement>>;
type DepositStatusProps = PartProps<"div", UseStartedDepositParameters & {
	depositHref: string;
	recordsHref: string;
	completedAction?: ReactNode;
}>;
declare const DepositStatus: react.ForwardRefExoticComponent<UseStartedDepositParameters & {
	depositHref: string;
	recordsHref: string;
	completedAction?: ReactNode;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "recordsHref" | keyof UseStartedDepositParameters | "depositHref" | "completedAction"> & react.RefAttributes<HTMLDivElement>>;
type PayoutAccountFormProps = PartProps<"div", UsePayoutAccountFormParameters>;
declare const PayoutAccountForm: react.ForwardRefExoticComponent<_casino_hooks.FormParameters<void> & { keyTypes?: readonly _casino_sdk.PixKeyType[] } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess" | "keyTypes"> & react.RefAttributes<HTMLDivElement>>;
declare const PayoutAccountList: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
declare const PlatformBalances: react.ForwardRefExoticComponent<Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, never> & react.RefAttributes<HTMLDivElement>>;
type TransferListProps = PartProps<"div", RecordListProps & { kind: "deposit" | "withdrawal" }>;
declare const TransferList: react.ForwardRefExoticComponent<RecordViewProps & { emptyAction?: ReactNode } & { kind: "deposit" | "withdrawal" } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, keyof RecordViewProps | "emptyAction" | "kind"> & react.RefAttributes<HTMLDivElement>>;
type UnsettledNoticeProps = PartProps<"div", {
	kind: UnsettledTransfer["kind"];
	recordsHref?: string;
}>;
declare const UnsettledNotice: react.ForwardRefExoticComponent<{
	kind: UnsettledTransfer["kind"];
	recordsHref?: string;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "recordsHref" | "kind"> & react.RefAttributes<HTMLDivElement>>;
type WithdrawalFormProps = PartProps<"div", {
	passwordHref: string;
	accountsHref: string;
	recordsHref: string;
	onSuccess?(): void;
}>;
declare const WithdrawalForm: react.ForwardRefExoticComponent<{
	passwordHref: string;
	accountsHref: string;
	recordsHref: string;
	onSuccess?(): void;
} & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "recordsHref" | "onSuccess" | "passwordHref" | "accountsHref"> & react.RefAttributes<HTMLDivElement>>;
type WithdrawalPasswordFormProps = PartProps<"div", { onSuccess?(): void }>;
declare const WithdrawalPasswordForm: react.ForwardRefExoticComponent<{ onSuccess?(): void } & Omit<Omit<react.DetailedHTMLProps<react.HTMLAttributes<HTMLDivElement>, HTMLDivElement>, "ref">, "onSuccess"> & react.RefAttributes<HTMLDivElement>>;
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
	BindEmailForm,
	type BindEmailFormProps,
	Button,
	ButtonLink,
	type ButtonLinkProps,
	type ButtonProps,
	type ButtonVariant,
	Card,
	type CardProps,
	CategoryIcon,
	type CategoryIconProps,
	CategoryNav,
	type CategoryNavProps,
	ChangePasswordForm,
	type ChangePasswordFormProps,
	ChangeWithdrawalPasswordForm,
	type ChangeWithdrawalPasswordFormProps,
	CheckboxField,
	type CheckboxFieldProps,
	type Choice,
	ChoiceField,
	type ChoiceFieldProps,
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
	type GamesQuery,
	IdleDialog,
	type IdleDialogProps,
	InvitationList,
	type InvitationListProps,
	InviteCard,
	type InviteCardProps,
	LanguagePicker,
	type LanguagePickerProps,
	LimitForm,
	LimitList,
	Link,
	type LinkComponentProps,
	type LinkProps,
	LinkProvider,
	type LinkProviderProps,
	LiveStream,
	type LiveStreamProps,
	LoginForm,
	type LoginFormProps,
	MemberCard,
	type MemberCardProps,
	MemberGate,
	MessageList,
	type MessageListProps,
	Notice,
	type NoticeProps,
	OrderAssociationList,
	type OrderAssociationListProps,
	OrderList,
	type OrderListProps,
	Pagination,
	type PaginationProps,
	type PartProps,
	PayoutAccountForm,
	type PayoutAccountFormProps,
	PayoutAccountList,
	PlatformBalances,
	PlayReminderDialog,
	type PlayReminderDialogProps,
	ProfileForm,
	type ProfileFormProps,
	ProfilePicturePicker,
	ProviderList,
	type ProviderListProps,
	QueryView,
	type QueryViewProps,
	RebateList,
	type RebateListProps,
	RecordFilters,
	type RecordFiltersProps,
	type RecordView,
	type RecordViewProps,
	RegisterForm,
	type RegisterFormProps,
	type RegistrationOptions,
	ReminderSettings,
	type ReminderSettingsProps,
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
	SignOutButton,
	Skeleton,
	type SkeletonProps,
	SocialLinks,
	StatementView,
	type StatementViewProps,
	SubordinateForm,
	type SubordinateFormProps,
	SubordinateList,
	type SubordinateListProps,
	SupportChannels,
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
	UnsettledNotice,
	type UnsettledNoticeProps,
	VerifyPasswordForm,
	type VerifyPasswordFormProps,
	type ViewState,
	type ViewedQuery,
	VipLevels,
	VipStanding,
	VisuallyHidden,
	Wheel,
	type WheelProps,
	WithdrawalForm,
	type WithdrawalFormProps,
	WithdrawalPasswordForm,
	type WithdrawalPasswordFormProps,
	toRecordFilter,
	useToast
};
