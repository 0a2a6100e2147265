import { RegisterSteps } from '../hooks/index.js';
import { CasinoAdapter, GameCategory, RechargeTier, WithdrawalRules, PixKeyType } from '../sdk/index.js';
import { GameWindowSettings } from '../ui/index.js';
declare const purposes: readonly [
	"necessary",
	"analytics",
	"marketing"
];
type Purpose = (typeof purposes)[number];
declare const languages: readonly [
	"pt-BR",
	"en",
	"zh-CN",
	"vi",
	"id",
	"ms",
	"th",
	"tr"
];
type Language = (typeof languages)[number];
declare const features: readonly [
	"promotions",
	"first-deposit",
	"daily-wheel",
	"invitation",
	"loss-relief",
	"recharge-rebate",
	"lottery-wheel",
	"tiers",
	"rebates",
	"vip",
	"agency",
	"orders",
	"notifications",
	"announcements",
	"live",
	"favorites",
	"download"
];
type Feature = (typeof features)[number];
declare const navigationIds: readonly [
	"home",
	"games",
	"live",
	"favorites",
	"search",
	"promotions",
	"vip",
	"agency",
	"deposit",
	"withdraw",
	"profile",
	"support",
	"download"
];
type NavigationId = (typeof navigationIds)[number];
declare const homeSections: readonly [
	"hero",
	"categories",
	"popular",
	"promoted",
	"promotions",
	"providers"
];
declare const layouts: {
	readonly navigation: readonly [
		"rail",
		"top"
	];
	readonly hero: readonly [
		"carousel",
		"split"
	];
	readonly tiles: readonly [
		"square",
		"portrait",
		"wide"
	];
	readonly density: readonly [
		"comfortable",
		"compact"
	];
};
type ByLanguage<Value> = Partial<Record<Language, Value>>;
type LocalText = string | ByLanguage<string>;
type BrandChannel = {
	name: LocalText;
	url: LocalText;
	description?: LocalText;
};
type BrandLink = {
	label: LocalText;
	href: string;
	icon?: string;
	promotional?: boolean;
};
type BrandBanner = {
	title: LocalText;
	text?: LocalText;
	image?: string;
	href?: string;
	action?: LocalText;
	order?: number;
	languages?: readonly Language[];
	from?: string;
	to?: string;
};
type BrandScript = {
	name: string;
	src: string;
	purpose: Purpose;
	origins?: readonly string[];
	attributes?: Readonly<Record<string, string>>;
	inlineStyles?: boolean;
};
type PageHead = {
	title?: LocalText;
	description?: LocalText;
	image?: string;
	index?: boolean;
};
type HomeSection = (typeof homeSections)[number] | "games" | "banners" | `category:${GameCategory}` | `section:${string}`;
type LegalSection = {
	heading: string;
	paragraphs: readonly string[];
};
type Legal = Record<"terms" | "privacy", ByLanguage<readonly LegalSection[]>>;
type PromotionFigures = {
	welcomeBonus: {
		basisPoints: number;
		cap: number;
	};
	firstDepositGift: {
		amount: number;
		minDeposit: number;
	};
	invitation: { reward: number };
	lossRelief: { basisPoints: number };
	rechargeRebate: {
		basisPoints: number;
		minDeposit: number;
		multiple: number;
	};
	tiers: readonly RechargeTier[];
};
type Brand = {
	name: string;
	description: string;
	url?: string;
	socialImage?: string;
	pages: Readonly<Record<string, PageHead>>;
	banners: readonly BrandBanner[];
	bannersUrl?: string;
	scripts: readonly BrandScript[];
	logo: string;
	background: {
		image?: string;
		video?: string;
	};
	themeColor: string;
	api: CasinoAdapter & { baseUrl: string };
	missing: readonly string[];
	origins: Record<"games" | "images" | "streams" | "connections", readonly string[]>;
	languages: readonly Language[];
	languagesFromBackEnd: boolean;
	defaultLanguage: Language;
	messages: ByLanguage<Readonly<Record<string, string>>>;
	layout: { [Name in keyof typeof layouts]: (typeof layouts)[Name][number] };
	navigation: Record<"main" | "bottom", readonly (NavigationId | BrandLink)[]> & { footer: readonly BrandLink[] };
	home: readonly HomeSection[];
	features: Record<Feature, boolean>;
	promotions: PromotionFigures;
	wallet: {
		depositPresets: readonly number[];
		withdrawalRules?: WithdrawalRules;
		pixKeyTypes: readonly PixKeyType[];
	};
	registration: Required<Omit<RegisterSteps, "inviteCode">>;
	signIn: {
		staySignedIn: boolean;
		accountName?: {
			minLength: number;
			maxLength: number;
			symbols?: string;
		};
	};
	games: {
		categories?: readonly GameCategory[];
		tags?: readonly string[];
		frame?: GameWindowSettings;
		providers?: Readonly<Record<string, GameWindowSettings>>;
	};
	support: { channels?: readonly BrandChannel[] };
	liveStreamUrl?: string;
	protection: {
		enforced: boolean;
		idleSignOutMinutes: number | false;
		reminderMinutes: number | false;
		roundWaitSeconds?: number;
		helpUrl?: string;
		riskWarning: ByLanguage<string>;
	};
	operator: Partial<Record<"name" | "cnpj" | "licence" | "address" | "email" | "phone", string>>;
};
type Optional<Value> = Value extends readonly unknown[] | ((...input: never[]) => unknown) ? Value : { [Key in keyof Value]?: Optional<Value[Key]> };
type BrandConfig = Pick<Brand, "name" | "logo"> & Optional<Omit<Brand, "languagesFromBackEnd" | "missing" | "api" | "pages"> & { legal: Legal }> & {
	api?: Partial<Brand["api"]>;
	pages?: Brand["pages"];
};
export type { Brand, BrandBanner, BrandChannel, BrandConfig, BrandLink, BrandScript, ByLanguage, HomeSection, Legal, LegalSection, LocalText, PageHead, PromotionFigures };
