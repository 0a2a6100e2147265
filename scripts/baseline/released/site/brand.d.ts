import { RegisterSteps } from '../hooks/index.js';
import { CasinoClientOptions, GameCategory, RechargeTier, WithdrawalRules, PixKeyType } from '../sdk/index.js';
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
type HomeSection = (typeof homeSections)[number] | `category:${GameCategory}`;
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
	logo: string;
	background: {
		image?: string;
		video?: string;
	};
	themeColor: string;
	api: Pick<CasinoClientOptions, "baseUrl" | "site" | "serverTimeZone" | "languageCodes" | "operations">;
	origins: Record<"games" | "images" | "streams", readonly string[]>;
	languages: readonly Language[];
	languagesFromBackEnd: boolean;
	defaultLanguage: Language;
	messages: ByLanguage<Readonly<Record<string, string>>>;
	layout: { [Name in keyof typeof layouts]: (typeof layouts)[Name][number] };
	navigation: Record<"main" | "bottom", readonly NavigationId[]>;
	home: readonly HomeSection[];
	features: Record<Feature, boolean>;
	promotions: PromotionFigures;
	wallet: {
		depositPresets: readonly number[];
		withdrawalRules?: WithdrawalRules;
		pixKeyTypes: readonly PixKeyType[];
	};
	registration: Required<RegisterSteps>;
	liveStreamUrl?: string;
	protection: {
		enforced: boolean;
		idleSignOutMinutes: number | false;
		reminderMinutes: number | false;
		helpUrl?: string;
		riskWarning: ByLanguage<string>;
	};
	operator: Partial<Record<"name" | "cnpj" | "licence" | "address" | "email" | "phone", string>>;
};
type Optional<Value> = Value extends readonly unknown[] | ((...input: never[]) => unknown) ? Value : { [Key in keyof Value]?: Optional<Value[Key]> };
type BrandConfig = Pick<Brand, "name" | "logo"> & Optional<Omit<Brand, "languagesFromBackEnd" | "api"> & { legal: Legal }> & { api?: Partial<Brand["api"]> };
export type { Brand, BrandConfig, ByLanguage, HomeSection, Legal, LegalSection, PromotionFigures };
