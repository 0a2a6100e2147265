import { Tab, GameTileProps } from '../ui/index.js';
import { ReactNode, ReactElement, ComponentType } from "react";
import { LocalText } from "./brand.js";
export { BrandConfig } from "./brand.js";
import { GameCategory, CasinoErrorKind, GameReference } from '../sdk/index.js';
import '../hooks/index.js';
declare function useOffersHidden(): boolean;
type PageProps = {
	title: string;
	lead?: ReactNode;
	member?: boolean;
	tabs?: {
		label: string;
		items: readonly Tab[];
	};
	action?: ReactNode;
	aside?: ReactNode;
	children: ReactNode;
};
declare function Page({ title, lead, member, tabs, action, aside, children, }: PageProps): ReactElement;
declare const paths: {
	readonly home: "/";
	readonly login: "/login";
	readonly profile: "/profile";
	readonly lobby: "/game";
	readonly live: "/video";
	readonly search: "/searchGames";
	readonly game: "/gameInfo";
	readonly deposit: "/recharge";
	readonly depositStatus: "/recharge-payment";
	readonly deposits: "/rechargeRecord";
	readonly withdraw: "/withdraw";
	readonly withdrawals: "/withdrawalRecord";
	readonly payoutAccounts: "/withdrawal-card";
	readonly withdrawalPassword: "/withdrawalPassword";
	readonly promotions: "/promotion/activity";
	readonly firstDeposit: "/promotion/activity/recharge";
	readonly invitation: "/promotion/activity/invitation-activity";
	readonly lotteryWheel: "/promotion/activity/lottery-wheel";
	readonly lossRelief: "/promotion/activity/daily-loss-relief-fund";
	readonly rechargeRebate: "/promotion/activity/recharge-rebate";
	readonly rebates: "/promotion/rebates";
	readonly vip: "/promotion/vip";
	readonly vipHistory: "/promotion/history";
	readonly reliefHistory: "/promotion/cover";
	readonly support: "/information-center/support";
	readonly notifications: "/information-center/notification";
	readonly announcements: "/information-center/announcement";
	readonly invite: "/agency-center/invite";
	readonly subordinates: "/agency-center/agent";
	readonly invitations: "/agency-center/invitation-record";
	readonly agencyRewards: "/agency-center/reward";
	readonly agencyMechanism: "/agency-center/agency-mechanism";
	readonly registerSubordinate: "/agency-center/register-subordinates";
	readonly orders: "/order-center";
	readonly fees: "/order-center/fee";
	readonly orderAssociations: "/order-center/association";
	readonly security: "/security-center";
	readonly verifyPassword: "/security-center/verify-password";
	readonly bindEmail: "/security-center/bind-email";
	readonly changePassword: "/security-center/change-password";
	readonly protection: "/security-center/protection";
	readonly download: "/download";
	readonly terms: "/terms";
	readonly privacy: "/privacy";
};
type SiteEvent = {
	type: "page-view";
	path: string;
} | { type: "sign-up" } | { type: "sign-in" } | {
	type: "deposit-started";
	amount: number;
	isFirst?: boolean;
} | {
	type: "deposit-paid";
	amount: number;
	isFirst?: boolean;
} | {
	type: "withdrawal-asked";
	amount: number;
} | {
	type: "game-opened";
	provider: string;
	code: string;
	category?: GameCategory;
} | {
	type: "reward-claimed";
	activity: string;
	amount?: number;
} | {
	type: "error";
	kind: CasinoErrorKind | "crash";
	source: string;
};
type SiteEventListener = (event: SiteEvent) => void;
type LobbyView = {
	tab?: "popular" | "favorites";
	category?: GameCategory;
	tag?: string;
	provider?: string;
};
declare function gameHref(game: GameReference): string;
declare function lobbyHref({ tab, category, tag, provider }?: LobbyView): string;
type PartProps = { Original: ComponentType };
type OwnPageProps = PartProps;
type OwnTileProps = GameTileProps & { Original: ComponentType<GameTileProps> };
declare function useLocalText(): (text: LocalText) => string;
export {
	LocalText,
	type OwnPageProps,
	type OwnTileProps,
	Page,
	type PageProps,
	type PartProps,
	type SiteEvent,
	type SiteEventListener,
	gameHref,
	lobbyHref,
	paths,
	useLocalText,
	useOffersHidden
};
