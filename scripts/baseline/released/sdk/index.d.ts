import { Client } from "openapi-fetch";
declare const activities: readonly [
	"first-deposit",
	"daily-wheel",
	"invitation",
	"loss-relief",
	"recharge-rebate",
	"lottery-wheel"
];
type Activity = (typeof activities)[number];
interface paths {
	"/api/auth/captcha": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["getCaptcha"];
	};
	"/api/auth/login2": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["login"];
	};
	"/api/auth/register2": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["register"];
	};
	"/api/auth/me": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["getMember"];
	};
	"/api/auth/logout": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["logout"];
	};
	"/api/auth/password/forgot": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["requestPasswordReset"];
	};
	"/api/auth/password/reset": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["resetPassword"];
	};
	"/api/payments/list": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listPaymentCategories"];
	};
	"/api/payment/online/list": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listPaymentMethods"];
	};
	"/api/recharge/online": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["createDeposit"];
	};
	"/api/recharge/list": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listDeposits"];
	};
	"/api/recharge/cancel": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["cancelDeposit"];
	};
	"/api/member/drawing_pwd/set": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["setWithdrawalPassword"];
	};
	"/api/drawing/rules": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["getWithdrawalRules"];
	};
	"/api/drawing": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["submitWithdrawal"];
	};
	"/api/drawing/list": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listWithdrawals"];
	};
	"/api/memberbanks/save": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["savePayoutAccount"];
	};
	"/api/memberbanks/display": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listPayoutAccounts"];
	};
	"/api/memberbanks/delete": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["removePayoutAccount"];
	};
	"/api/member/bank": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listBankCards"];
	};
	"/api/member/bank/{id}": {
		parameters: {
			query?: never;
			path?: never;
		};
		delete: operations["removeBankCard"];
	};
	"/api/day7/getAllBalance": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listPlatformBalances"];
	};
	"/api/game/recovery_last": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["recallFunds"];
	};
	"/api/games/apisv2": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listProviders"];
	};
	"/api/games/listsv2": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listGames"];
	};
	"/api/games/popular": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listPopularGames"];
	};
	"/api/games/promotion": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listPromotedGames"];
	};
	"/api/games/follow": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listFavoriteGames"];
	};
	"/api/games/follow/set": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["addFavoriteGame"];
	};
	"/api/games/follow/delete": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["removeFavoriteGame"];
	};
	"/api/day7/day7LoginV2": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["launchGame"];
	};
	"/api/game/record": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listBets"];
	};
	"/api/games/rebates/list": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listRebates"];
	};
	"/api/games/rebates/details": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listRebateDetails"];
	};
	"/api/games/rebates/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimRebateBalance"];
	};
	"/api/profilepictures": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listProfilePictures"];
	};
	"/api/profilepictures/user": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["getProfilePicture"];
	};
	"/api/profilepictures/set": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["setProfilePicture"];
	};
	"/api/auth/info/update": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["updateProfile"];
	};
	"/api/language/getList": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listLanguages"];
	};
	"/api/dynamicwebs/getdata": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["getSiteConfig"];
	};
	"/api/socialmedialinks/get": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listSocialLinks"];
	};
	"/api/ftd/check": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["checkFirstDeposit"];
	};
	"/api/ftd/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimFirstDeposit"];
	};
	"/api/dailywheel/check": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["checkDailyWheel"];
	};
	"/api/dailywheel/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimDailyWheel"];
	};
	"/api/invitationactivity/check": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["checkInvitation"];
	};
	"/api/invitationactivity/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimInvitation"];
	};
	"/api/dailyrescue/check": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["checkLossRelief"];
	};
	"/api/dailyrescue/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimLossRelief"];
	};
	"/api/rechargerebate/check": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["checkRechargeRebate"];
	};
	"/api/rechargerebate/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimRechargeRebate"];
	};
	"/api/lotterywheel/check": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["checkLotteryWheel"];
	};
	"/api/lotterywheel/claim": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["claimLotteryWheel"];
	};
	"/api/activitydetails/get": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listActivityDetails"];
	};
	"/api/member/vip/info": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["getVip"];
	};
	"/api/member/vip/history": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listVipRewards"];
	};
	"/api/cover/history": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listReliefPayments"];
	};
	"/api/agency/subordinate/register": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["registerSubordinate"];
	};
	"/api/agency/reward": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listAgencyRewards"];
	};
	"/api/agency/inviterecord": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["listInvitations"];
	};
	"/api/agency/mechanism/recharge": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listAgencyRechargeTiers"];
	};
	"/api/agency/mechanism/betting": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listAgencyBettingTiers"];
	};
	"/api/agency/mechanism/settlement": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listAgencySettlementRules"];
	};
	"/api/informationcenter/support": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listSupportChannels"];
	};
	"/api/informationcenter/notification": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listNotifications"];
	};
	"/api/informationcenter/announcement": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listAnnouncements"];
	};
	"/api/ordercenter/details": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listOrders"];
	};
	"/api/ordercenter/fee": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listFees"];
	};
	"/api/ordercenter/association": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["listOrderAssociations"];
	};
	"/api/member/password/verify": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["verifyPassword"];
	};
	"/api/member/password/modify": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["changePassword"];
	};
	"/api/member/drawing_pwd/modify": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["changeWithdrawalPassword"];
	};
	"/api/protection": {
		parameters: {
			query?: never;
			path?: never;
		};
		get: operations["getProtection"];
	};
	"/api/protection/limit/set": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["setLimit"];
	};
	"/api/protection/limit/remove": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["removeLimit"];
	};
	"/api/protection/pause": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["pauseAccount"];
	};
	"/api/protection/exclude": {
		parameters: {
			query?: never;
			path?: never;
		};
		post: operations["selfExclude"];
	};
}
interface components {
	schemas: {
		RefusalReason: "deposit-limit-day" | "deposit-limit-week" | "deposit-limit-month" | "loss-limit-day" | "loss-limit-week" | "loss-limit-month" | "time-limit-day" | "paused" | "self-excluded" | "own-cpf-only" | "under-age";
		Failure: {
			status?: "error" | "fail";
			code?: number;
			message?: string;
			error?: string;
			errors?: { [key: string]: string[] };
			force_offline?: boolean;
			reason?: components["schemas"]["RefusalReason"] | string;
		};
		Envelope: {
			status: "success" | "error" | "fail";
			code: number;
			message?: string;
		};
		Captcha: {
			key: string;
			img: string;
		};
		Credentials: {
			name: string;
			password: string;
			key: string;
			captcha: string;
		};
		Count: number | string;
		AccessToken: {
			access_token: string;
			token_type?: string;
			expires_in?: components["schemas"]["Count"];
		};
		SentAmount: string;
		Registration: components["schemas"]["Credentials"] & {
			password_confirmation: string;
			phone: string;
			realname: string;
			qk_pwd?: string;
			invite_code?: string;
			register_site?: string;
			lang?: string;
			cpf?: string;
			birth_date?: string;
			limits?: {
				kind: "deposit" | "loss" | "time";
				period: "day" | "week" | "month";
				money?: components["schemas"]["SentAmount"];
				minutes?: number;
			}[];
		};
		Registered: components["schemas"]["Envelope"] & { token: string };
		Id: number | string;
		Amount: number | string;
		Flag: boolean | number | string;
		Time: string;
		Member: {
			id: components["schemas"]["Id"];
			name: string;
			nickname?: string | null;
			realname?: string | null;
			email?: string | null;
			phone?: string | null;
			qq?: string | null;
			gender?: components["schemas"]["Count"];
			invite_code?: string | null;
			money: components["schemas"]["Amount"];
			fs_money?: components["schemas"]["Amount"];
			ml_money?: components["schemas"]["Amount"];
			total_money?: components["schemas"]["Amount"];
			total_slot_money?: components["schemas"]["Amount"];
			total_live_money?: components["schemas"]["Amount"];
			score?: number | string;
			register_ip?: string | null;
			register_area?: string | null;
			register_site?: string | null;
			status?: components["schemas"]["Count"];
			is_tips_on?: components["schemas"]["Flag"];
			is_in_on?: components["schemas"]["Flag"];
			is_trans_on?: components["schemas"]["Flag"];
			is_demo?: components["schemas"]["Flag"];
			lang?: string | null;
			top_id?: components["schemas"]["Id"];
			agent_id?: components["schemas"]["Id"];
			total_credit?: components["schemas"]["Amount"];
			used_credit?: components["schemas"]["Amount"];
			level?: components["schemas"]["Count"];
			slot_level?: components["schemas"]["Count"];
			live_level?: components["schemas"]["Count"];
			level_name?: string | null;
			created_at?: components["schemas"]["Time"];
			updated_at?: components["schemas"]["Time"];
			deleted_at?: string | null;
			site?: string | null;
			is_ms_reg?: components["schemas"]["Flag"];
			has_qk_pwd?: components["schemas"]["Flag"];
			d7_map?: Record<string, never> | unknown[] | string | null;
			day7_id?: number | string | null;
			bridge_password?: string | null;
			bridge_password_token?: string | null;
			can_claim_fs?: components["schemas"]["Flag"];
			has_password?: components["schemas"]["Flag"];
			cpf?: string | null;
		};
		PasswordResetRequest: {
			name: string;
			key: string;
			captcha: string;
		};
		PasswordReset: {
			name: string;
			code: string;
			password: string;
			password_confirmation: string;
		};
		PaymentCategory: {
			type: string;
			name: string;
		};
		PaymentMethod: {
			id: components["schemas"]["Id"];
			type: string;
			desc?: string | null;
			min?: components["schemas"]["Amount"];
			max?: components["schemas"]["Amount"];
		};
		DepositRequest: {
			money: components["schemas"]["SentAmount"];
			payment_id: components["schemas"]["Id"];
			payment_type: string;
			payment_desc: string;
		};
		PixCode: string | null;
		DepositStarted: components["schemas"]["Envelope"] & {
			pay_url?: string | null;
			bill_no?: components["schemas"]["Id"];
			pix_code?: components["schemas"]["PixCode"];
			expires_at?: components["schemas"]["Time"];
		};
		RecordFilter: {
			page?: number;
			limit?: number;
			start_at?: components["schemas"]["Time"];
			end_at?: components["schemas"]["Time"];
		};
		UnpaidStatus: "expired" | "cancelled";
		TransferFilter: components["schemas"]["RecordFilter"] & { status?: (1 | 2 | 3) | components["schemas"]["UnpaidStatus"] };
		Paginator: {
			current_page: components["schemas"]["Count"];
			per_page?: components["schemas"]["Count"];
			last_page?: components["schemas"]["Count"];
			total?: components["schemas"]["Count"];
			next_page_url?: string | null;
		};
		OrderStatus: components["schemas"]["Count"] | components["schemas"]["UnpaidStatus"];
		Transfer: {
			id?: components["schemas"]["Id"];
			bill_no: components["schemas"]["Id"];
			money: components["schemas"]["Amount"];
			payment_type?: string | null;
			status: components["schemas"]["OrderStatus"];
			status_text?: string | null;
			fail_reason?: string | null;
			counter_fee?: components["schemas"]["Amount"];
			created_at: components["schemas"]["Time"];
			updated_at?: components["schemas"]["Time"];
			payment_desc?: string | null;
			pay_url?: string | null;
			pix_code?: components["schemas"]["PixCode"];
			expires_at?: components["schemas"]["Time"];
			can_cancel?: components["schemas"]["Flag"];
			account?: string | null;
			name?: string | null;
			member_bank_id?: components["schemas"]["Id"];
		};
		TransferTotals: { sum_money?: components["schemas"]["Amount"] };
		TransferPage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["Transfer"][] };
			statistic?: components["schemas"]["TransferTotals"];
		};
		DepositChoice: { bill_no: components["schemas"]["Id"] };
		NewWithdrawalPassword: {
			qk_pwd: string;
			qk_pwd_confirmation: string;
		};
		WithdrawalRules: {
			min?: components["schemas"]["Amount"];
			max?: components["schemas"]["Amount"];
			fee_rate?: number | string;
			mandatory_fee_rate?: number | string;
			own_cpf_only?: components["schemas"]["Flag"];
			rules?: string[];
		};
		PixKeyType: "CPF" | "CNPJ" | "PHONE" | "EMAIL" | "EVP";
		WithdrawalRequest: {
			name: string;
			money: components["schemas"]["SentAmount"];
			account: string;
			member_bank_id: components["schemas"]["Id"];
			member_bank_text?: string;
			member_remark?: string;
			qk_pwd: string;
			payment_type: components["schemas"]["PixKeyType"];
			cpf_id: string;
			phone_number?: string;
			email?: string;
			cnpj?: string;
			evp?: string;
		};
		WithdrawalSubmitted: components["schemas"]["Envelope"] & { bill_no?: components["schemas"]["Id"] };
		PayoutAccountFields: {
			bank?: string | null;
			account_type: components["schemas"]["PixKeyType"];
			account_number: string;
			account_name: string;
			cpf: string;
		};
		PayoutAccount: components["schemas"]["PayoutAccountFields"] & {
			id: components["schemas"]["Id"];
			can_remove?: components["schemas"]["Flag"];
		};
		PayoutAccountChoice: { id: components["schemas"]["Id"] };
		BankCard: {
			id: components["schemas"]["Id"];
			card_no: string;
			bank_type?: string | null;
			bank_type_text?: string | null;
			owner_name?: string | null;
			phone?: string | null;
		};
		PlatformBalance: {
			platType: string;
			name?: string;
			balance: components["schemas"]["Amount"];
		};
		GameCategory: "arcade" | "bingo" | "card" | "casino" | "crash" | "fish" | "live" | "lottery" | "slot" | "sports" | "video";
		Provider: {
			api_code: string;
			title?: string | null;
			icon_url?: string | null;
			game_types?: components["schemas"]["GameCategory"][];
		};
		Game: {
			id: components["schemas"]["Id"];
			gameCode: components["schemas"]["Id"];
			name: string;
			gameType: components["schemas"]["GameCategory"];
			api_code: string;
			api_name?: string | null;
			tags?: string[] | string | null;
			img_url?: string | null;
			rtp?: number | string | null;
		};
		GameList: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Game"][] | (components["schemas"]["Paginator"] & { data: components["schemas"]["Game"][] });
		};
		Favorite: {
			game_id: components["schemas"]["Id"];
			member_id: components["schemas"]["Id"];
		};
		LaunchRequest: {
			api_code: string;
			gameType?: components["schemas"]["GameCategory"];
			gameCode: string;
			isMobile: 0 | 1;
		};
		GameLaunched: components["schemas"]["Envelope"] & {
			game_url: string;
			game?: components["schemas"]["Game"];
		};
		Bet: {
			billNo: components["schemas"]["Id"];
			api_name?: string | null;
			name?: string | null;
			gameType?: components["schemas"]["GameCategory"];
			betTime: components["schemas"]["Time"];
			betAmount: components["schemas"]["Amount"];
			validBetAmount?: components["schemas"]["Amount"];
			netAmount: components["schemas"]["Amount"];
		};
		BetTotals: {
			sum_betAmount?: components["schemas"]["Amount"];
			sum_validBetAmount?: components["schemas"]["Amount"];
			sum_netAmount?: components["schemas"]["Amount"];
		};
		BetPage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["Bet"][] };
			statistic?: components["schemas"]["BetTotals"];
		};
		RebateFilter: components["schemas"]["RecordFilter"] & { member_id: components["schemas"]["Id"] };
		Rebate: {
			id: components["schemas"]["Id"];
			valid_bet?: components["schemas"]["Amount"];
			money: components["schemas"]["Amount"];
			is_paid?: components["schemas"]["Flag"];
			created_at: components["schemas"]["Time"];
		};
		RebateTotals: {
			sum_valid_bet?: components["schemas"]["Amount"];
			sum_money?: components["schemas"]["Amount"];
		};
		RebatePage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["Rebate"][] };
			statistic?: components["schemas"]["RebateTotals"];
		};
		RebateChoice: {
			member_id: components["schemas"]["Id"];
			id: components["schemas"]["Id"];
		};
		RebateDetail: {
			api_name?: string | null;
			gameType?: components["schemas"]["GameCategory"];
			valid_bet: components["schemas"]["Amount"];
			rate?: number | string;
			money: components["schemas"]["Amount"];
		};
		RebateBalanceClaimed: components["schemas"]["Envelope"] & { reward?: components["schemas"]["Amount"] };
		ProfilePicture: {
			id: components["schemas"]["Id"];
			url: string;
		};
		ProfilePictures: {
			male: components["schemas"]["ProfilePicture"][];
			female: components["schemas"]["ProfilePicture"][];
		};
		MemberChoice: { member_id: components["schemas"]["Id"] };
		ProfilePictureReply: components["schemas"]["Envelope"] & { data?: components["schemas"]["ProfilePicture"] | null };
		ProfilePictureChoice: {
			member_id: components["schemas"]["Id"];
			picture_id: components["schemas"]["Id"];
		};
		ProfileChanges: {
			nickname?: string;
			realname?: string;
			phone?: string;
			email?: string;
			gender?: 0 | 1 | 2;
		};
		Language: {
			language_code: string;
			language_name?: string | null;
			language_flag_link?: string | null;
		};
		LanguageOption: {
			value: string;
			option?: string | null;
			icon?: string | null;
		};
		LanguagesReply: components["schemas"]["Envelope"] & {
			languageList?: (components["schemas"]["Language"] | components["schemas"]["LanguageOption"])[];
			data?: { supported_language?: components["schemas"]["Language"][] };
		};
		SiteConfig: {
			sitename?: string | null;
			logo?: string | null;
			background_image?: string | null;
			supported_language?: components["schemas"]["Language"][];
			background_video?: string | null;
			live_stream_url?: string | null;
			help_link?: string | null;
			risk_warning?: string | null;
			password_reset?: components["schemas"]["Flag"];
		};
		SocialLink: {
			platform: string;
			name?: string | null;
			link: string;
			icon?: string | null;
		};
		Participant: {
			member_id: components["schemas"]["Id"];
			name: string;
			site?: string;
		};
		ActivityCheck: components["schemas"]["Envelope"] & {
			eligible?: components["schemas"]["Flag"];
			is_claimed?: components["schemas"]["Flag"];
			reward?: components["schemas"]["Amount"];
			quantity?: components["schemas"]["Count"];
			progress?: components["schemas"]["Amount"];
			target?: components["schemas"]["Amount"];
			rate?: number | string;
			next_at?: components["schemas"]["Time"];
		};
		ActivityClaimed: components["schemas"]["Envelope"] & {
			reward?: components["schemas"]["Amount"];
			prize_id?: components["schemas"]["Id"];
			remainingspins?: components["schemas"]["Count"];
		};
		Prize: {
			id: components["schemas"]["Id"];
			name?: string | null;
			reward: components["schemas"]["Amount"];
			icon?: string | null;
			chance?: number | string;
		};
		WheelCheck: components["schemas"]["ActivityCheck"] & {
			remainingspins: components["schemas"]["Count"];
			data: components["schemas"]["Prize"][];
		};
		RechargeRebate: {
			id: components["schemas"]["Id"];
			is_claimed: components["schemas"]["Flag"];
			required_amount: components["schemas"]["Amount"];
			reward_amount: components["schemas"]["Amount"];
			event_ended_at?: string | null;
			claimed_at?: string | null;
			recharge_amount?: components["schemas"]["Amount"];
			progress?: components["schemas"]["Amount"];
			eligible?: components["schemas"]["Flag"];
			is_expired?: components["schemas"]["Flag"];
			created_at?: components["schemas"]["Time"];
		};
		RechargeRebateCheck: components["schemas"]["ActivityCheck"] & { data: components["schemas"]["RechargeRebate"][] };
		RechargeRebateClaim: components["schemas"]["Participant"] & { id?: components["schemas"]["Id"] };
		ActivityType: "ftd" | "dailywheel" | "invitationactivity" | "dailyrescue" | "rechargerebate" | "lotterywheel";
		ActivityDetails: {
			id: components["schemas"]["Id"];
			type?: components["schemas"]["ActivityType"];
			title: string;
			subtitle?: string | null;
			content?: string | null;
			cover_image?: string | null;
			start_at?: string | null;
			end_at?: string | null;
			conditions?: string[];
			prizes?: components["schemas"]["Prize"][];
		};
		VipStanding: {
			userviplvl: components["schemas"]["Count"];
			totalrecharge: components["schemas"]["Amount"];
			totalbetting: components["schemas"]["Amount"];
		};
		VipLevel: {
			level: components["schemas"]["Count"];
			level_name?: string | null;
			deposit_money: components["schemas"]["Amount"];
			bet_money: components["schemas"]["Amount"];
			level_bonus?: components["schemas"]["Amount"];
			week_bonus?: components["schemas"]["Amount"];
			month_bonus?: components["schemas"]["Amount"];
			rebate_rate?: number | string;
			benefits?: string[];
		};
		VipInfo: components["schemas"]["Envelope"] & {
			uservip: components["schemas"]["VipStanding"];
			data: components["schemas"]["VipLevel"][];
		};
		VipReward: {
			id: components["schemas"]["Id"];
			level?: components["schemas"]["Count"];
			type?: "level" | "week" | "month";
			money: components["schemas"]["Amount"];
			created_at: components["schemas"]["Time"];
		};
		RewardTotals: { sum_money?: components["schemas"]["Amount"] };
		VipRewardPage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["VipReward"][] };
			statistic?: components["schemas"]["RewardTotals"];
		};
		ReliefPayment: {
			id: components["schemas"]["Id"];
			loss_money?: components["schemas"]["Amount"];
			rate?: number | string;
			money: components["schemas"]["Amount"];
			created_at: components["schemas"]["Time"];
		};
		ReliefPaymentPage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["ReliefPayment"][] };
			statistic?: components["schemas"]["RewardTotals"];
		};
		SubordinateRequest: {
			phone: string;
			invite_code: string;
			uid: components["schemas"]["Id"];
		};
		AgencyRelation: "direct" | "indirect";
		AgencyReward: {
			id: components["schemas"]["Id"];
			uid?: components["schemas"]["Id"];
			name?: string | null;
			type: components["schemas"]["AgencyRelation"];
			source?: "invitation" | "recharge" | "betting";
			money: components["schemas"]["Amount"];
			created_at: components["schemas"]["Time"];
		};
		AgencyTotals: {
			direct_reward?: components["schemas"]["Amount"];
			indirect_reward?: components["schemas"]["Amount"];
			total_invited?: components["schemas"]["Count"];
		};
		AgencyRewardPage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["AgencyReward"][] };
			statistic?: components["schemas"]["AgencyTotals"];
		};
		Invitation: {
			uid: components["schemas"]["Id"];
			name?: string | null;
			type?: components["schemas"]["AgencyRelation"];
			is_valid?: components["schemas"]["Flag"];
			reward?: components["schemas"]["Amount"];
			created_at: components["schemas"]["Time"];
		};
		InvitationPage: components["schemas"]["Envelope"] & {
			data: components["schemas"]["Paginator"] & { data: components["schemas"]["Invitation"][] };
			statistic?: components["schemas"]["AgencyTotals"];
		};
		AgencyTier: {
			level: components["schemas"]["Count"];
			min_money: components["schemas"]["Amount"];
			direct_rate: number | string;
			indirect_rate?: number | string;
		};
		SettlementRule: {
			title?: string | null;
			content: string;
		};
		SupportChannel: {
			id: components["schemas"]["Id"];
			name: string;
			link: string;
			description?: string | null;
			icon?: string | null;
		};
		Notice: {
			id: components["schemas"]["Id"];
			title: string;
			content?: string | null;
			is_read?: components["schemas"]["Flag"];
			created_at?: components["schemas"]["Time"];
		};
		Announcement: components["schemas"]["Notice"] & {
			image?: string | null;
			is_popup?: components["schemas"]["Flag"];
		};
		OrderType: "recharge" | "withdraw" | "bonus" | "fee";
		Order: {
			bill_no: components["schemas"]["Id"];
			type: components["schemas"]["OrderType"];
			money: components["schemas"]["Amount"];
			status?: components["schemas"]["OrderStatus"];
			description?: string | null;
			created_at: components["schemas"]["Time"];
		};
		OrderPage: components["schemas"]["Envelope"] & {
			details: components["schemas"]["Paginator"] & { data: components["schemas"]["Order"][] };
			total_recharge_amount?: components["schemas"]["Amount"];
			total_withdraw_amount?: components["schemas"]["Amount"];
			total_bonus_amount?: components["schemas"]["Amount"];
			total_fee_amount?: components["schemas"]["Amount"];
		};
		Fee: {
			id: components["schemas"]["Id"];
			bill_no: components["schemas"]["Id"];
			type?: "general" | "mandatory";
			order_money?: components["schemas"]["Amount"];
			rate?: number | string;
			money: components["schemas"]["Amount"];
			created_at: components["schemas"]["Time"];
		};
		FeePage: components["schemas"]["Envelope"] & {
			fee: components["schemas"]["Paginator"] & { data: components["schemas"]["Fee"][] };
		};
		OrderAssociation: {
			id: components["schemas"]["Id"];
			bill_no: components["schemas"]["Id"];
			order_type?: components["schemas"]["OrderType"];
			order_money?: components["schemas"]["Amount"];
			type: "bonus" | "fee";
			money: components["schemas"]["Amount"];
			description?: string | null;
			created_at: components["schemas"]["Time"];
		};
		OrderAssociationPage: components["schemas"]["Envelope"] & {
			association: components["schemas"]["Paginator"] & { data: components["schemas"]["OrderAssociation"][] };
		};
		PasswordCheck: { password: string };
		PasswordChange: {
			oldpassword: string;
			password: string;
			password_confirmation: string;
		};
		WithdrawalPasswordChange: {
			old_qk_pwd: string;
			qk_pwd: string;
			qk_pwd_confirmation: string;
		};
		LimitChoice: {
			kind: "deposit" | "loss" | "time";
			period: "day" | "week" | "month";
		};
		PendingLimit: {
			money?: components["schemas"]["Amount"];
			minutes?: components["schemas"]["Count"];
			effective_at: components["schemas"]["Time"];
		};
		Limit: components["schemas"]["LimitChoice"] & {
			money?: components["schemas"]["Amount"];
			used_money?: components["schemas"]["Amount"];
			remaining_money?: components["schemas"]["Amount"];
			minutes?: components["schemas"]["Count"];
			used_minutes?: components["schemas"]["Count"];
			remaining_minutes?: components["schemas"]["Count"];
			resets_at?: components["schemas"]["Time"];
			pending?: components["schemas"]["PendingLimit"];
		};
		Restriction: {
			type: "pause" | "exclusion";
			started_at?: components["schemas"]["Time"];
			ends_at?: components["schemas"]["Time"];
		};
		Protection: {
			limits: components["schemas"]["Limit"][];
			restriction?: components["schemas"]["Restriction"];
		};
		LimitRequest: components["schemas"]["LimitChoice"] & {
			money?: components["schemas"]["SentAmount"];
			minutes?: number;
		};
		PauseRequest: { days: number };
		ExclusionRequest: { days?: number };
	};
	responses: {
		Failure: {
			headers: {
				"Idempotent-Replayed": components["headers"]["replayed"];
				[name: string]: unknown;
			};
			content: { "application/json": components["schemas"]["Failure"] };
		};
		Done: {
			headers: {
				"Idempotent-Replayed": components["headers"]["replayed"];
				[name: string]: unknown;
			};
			content: { "application/json": components["schemas"]["Envelope"] };
		};
	};
	parameters: {
		lang: string;
		idempotencyKey: string;
		gameType: components["schemas"]["GameCategory"];
		isMobile: 0 | 1;
		tag: string;
		api_code: string;
		keyword: string;
		page: number;
		limit: number;
		name: string;
		member_id: string;
		domain: string;
		sitename: string;
		site: string;
		"parameters-limit": number;
		start_at: components["schemas"]["Time"];
		end_at: components["schemas"]["Time"];
		type: components["schemas"]["OrderType"];
	};
	requestBodies: never;
	headers: { replayed: "true" };
	pathItems: never;
}
interface operations {
	getCaptcha: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: {
			content: { "multipart/form-data": Record<string, never> };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Captcha"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	login: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Credentials"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["AccessToken"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	register: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Registration"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["Registered"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	getMember: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Member"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	logout: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	requestPasswordReset: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PasswordResetRequest"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	resetPassword: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PasswordReset"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listPaymentCategories: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				domain?: string;
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["PaymentCategory"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listPaymentMethods: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["PaymentMethod"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	createDeposit: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["DepositRequest"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["DepositStarted"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listDeposits: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["TransferFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["TransferPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	cancelDeposit: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["DepositChoice"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	setWithdrawalPassword: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["NewWithdrawalPassword"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	getWithdrawalRules: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["WithdrawalRules"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	submitWithdrawal: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["WithdrawalRequest"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["WithdrawalSubmitted"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listWithdrawals: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["TransferFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["TransferPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	savePayoutAccount: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PayoutAccountFields"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listPayoutAccounts: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["PayoutAccount"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	removePayoutAccount: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PayoutAccountChoice"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listBankCards: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["BankCard"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	removeBankCard: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path: { id: string };
		};
		requestBody?: never;
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listPlatformBalances: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				currency: "BRL";
				platType?: string;
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["PlatformBalance"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	recallFunds: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listProviders: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				gameType?: components["parameters"]["gameType"];
				isMobile?: components["parameters"]["isMobile"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Provider"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listGames: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				gameType?: components["parameters"]["gameType"];
				tag?: components["parameters"]["tag"];
				api_code?: components["parameters"]["api_code"];
				keyword?: components["parameters"]["keyword"];
				isMobile?: components["parameters"]["isMobile"];
				page?: components["parameters"]["page"];
				limit?: components["parameters"]["limit"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["GameList"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listPopularGames: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				name?: components["parameters"]["name"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Game"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listPromotedGames: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				name?: components["parameters"]["name"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Game"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listFavoriteGames: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				member_id: components["parameters"]["member_id"];
				name?: components["parameters"]["name"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Game"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	addFavoriteGame: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Favorite"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	removeFavoriteGame: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Favorite"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	launchGame: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["LaunchRequest"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["GameLaunched"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listBets: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RecordFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["BetPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listRebates: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RebateFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["RebatePage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listRebateDetails: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RebateChoice"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["RebateDetail"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	claimRebateBalance: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["RebateBalanceClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listProfilePictures: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["ProfilePictures"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	getProfilePicture: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["MemberChoice"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["ProfilePictureReply"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	setProfilePicture: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["ProfilePictureChoice"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	updateProfile: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["ProfileChanges"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listLanguages: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				domain?: components["parameters"]["domain"];
				sitename?: components["parameters"]["sitename"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["LanguagesReply"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	getSiteConfig: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				domain?: components["parameters"]["domain"];
				sitename?: components["parameters"]["sitename"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["SiteConfig"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listSocialLinks: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				site?: components["parameters"]["site"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["SocialLink"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	checkFirstDeposit: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["ActivityCheck"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	claimFirstDeposit: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["ActivityClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	checkDailyWheel: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["WheelCheck"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	claimDailyWheel: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["ActivityClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	checkInvitation: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["ActivityCheck"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	claimInvitation: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["ActivityClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	checkLossRelief: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["ActivityCheck"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	claimLossRelief: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["ActivityClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	checkRechargeRebate: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["RechargeRebateCheck"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	claimRechargeRebate: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RechargeRebateClaim"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["ActivityClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	checkLotteryWheel: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["WheelCheck"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	claimLotteryWheel: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["Participant"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: { "application/json": components["schemas"]["ActivityClaimed"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listActivityDetails: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["ActivityDetails"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	getVip: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["VipInfo"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listVipRewards: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RecordFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["VipRewardPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listReliefPayments: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RecordFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["ReliefPaymentPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	registerSubordinate: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["SubordinateRequest"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	listAgencyRewards: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RecordFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["AgencyRewardPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listInvitations: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["RecordFilter"] };
		};
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["InvitationPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listAgencyRechargeTiers: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["AgencyTier"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listAgencyBettingTiers: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["AgencyTier"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listAgencySettlementRules: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["SettlementRule"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listSupportChannels: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["SupportChannel"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listNotifications: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Notice"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listAnnouncements: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Announcement"][] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	listOrders: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				page?: components["parameters"]["page"];
				limit?: components["parameters"]["parameters-limit"];
				start_at?: components["parameters"]["start_at"];
				end_at?: components["parameters"]["end_at"];
				type?: components["parameters"]["type"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["OrderPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listFees: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				page?: components["parameters"]["page"];
				limit?: components["parameters"]["parameters-limit"];
				start_at?: components["parameters"]["start_at"];
				end_at?: components["parameters"]["end_at"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["FeePage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	listOrderAssociations: {
		parameters: {
			query: {
				lang: components["parameters"]["lang"];
				page?: components["parameters"]["page"];
				limit?: components["parameters"]["parameters-limit"];
				start_at?: components["parameters"]["start_at"];
				end_at?: components["parameters"]["end_at"];
			};
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: { "application/json": components["schemas"]["OrderAssociationPage"] };
			};
			default: components["responses"]["Failure"];
		};
	};
	verifyPassword: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PasswordCheck"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	changePassword: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PasswordChange"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	changeWithdrawalPassword: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["WithdrawalPasswordChange"] };
		};
		responses: {
			200: components["responses"]["Done"];
			default: components["responses"]["Failure"];
		};
	};
	getProtection: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			path?: never;
		};
		requestBody?: never;
		responses: {
			200: {
				headers: { [name: string]: unknown };
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Protection"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	setLimit: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["LimitRequest"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Protection"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	removeLimit: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["LimitChoice"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Protection"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	pauseAccount: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["PauseRequest"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Protection"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
	selfExclude: {
		parameters: {
			query: { lang: components["parameters"]["lang"] };
			header?: { "Idempotency-Key"?: components["parameters"]["idempotencyKey"] };
			path?: never;
		};
		requestBody: {
			content: { "application/json": components["schemas"]["ExclusionRequest"] };
		};
		responses: {
			200: {
				headers: {
					"Idempotent-Replayed": components["headers"]["replayed"];
					[name: string]: unknown;
				};
				content: {
					"application/json": components["schemas"]["Envelope"] & { data: components["schemas"]["Protection"] };
				};
			};
			default: components["responses"]["Failure"];
		};
	};
}
type OperationId = keyof operations;
type Operation<Id extends string = OperationId> = {
	id: Id;
	method: "get" | "post" | "put" | "patch" | "delete";
	path: string;
	effect: "read" | "write" | "money";
	fieldsIn: "json" | "form" | "query";
};
type Part<Value> = [
	NonNullable<Value>
] extends [
	never
] ? unknown : NonNullable<Value>;
type Body<Id extends OperationId> = Part<operations[Id]["requestBody"]> extends {
	content: { "application/json": infer Json };
} ? Json : unknown;
type WireRequest<Id extends OperationId> = Body<Id> & Omit<Part<operations[Id]["parameters"]["query"]>, "lang"> & Part<operations[Id]["parameters"]["path"]>;
type FieldsWithin<Value> = Value extends readonly (infer Row)[] ? FieldsWithin<Row> : Value extends object ? { [Name in keyof Value & string]-?: Name | FieldsWithin<Value[Name]> }[keyof Value & string] : never;
type WireReplyField<Id extends OperationId> = FieldsWithin<operations[Id]["responses"][200]["content"]["application/json"]>;
type ActionOptions = { signal?: AbortSignal };
type WriteOptions = ActionOptions & { extra?: Readonly<Record<string, unknown>> };
type Clock = {
	now(): number;
	setFrom(headers: Headers): void;
};
type CasinoErrorKind = "offline" | "network" | "timeout" | "unauthenticated" | "forced-offline" | "validation" | "rejected" | "rate-limited" | "maintenance" | "region-blocked" | "server" | "bad-response" | "outcome-unknown";
type CasinoErrorDetails = Partial<Omit<CasinoError, "kind" | "name" | "message" | "stack">> & { detail?: string };
declare class CasinoError extends Error {
	readonly name = "CasinoError";
	readonly kind: CasinoErrorKind;
	readonly operation?: string;
	readonly status?: number;
	readonly code?: number;
	readonly reason?: string;
	readonly serverMessage?: string;
	readonly fieldErrors?: Readonly<Record<string, readonly string[]>>;
	readonly isReplayed?: boolean;
	readonly retryAfterSeconds?: number;
	readonly field?: string;
	readonly expected?: string;
	constructor(kind: CasinoErrorKind, { detail, cause, ...facts }?: CasinoErrorDetails);
}
declare function isCasinoError(error: unknown, ...kinds: CasinoErrorKind[]): error is CasinoError;
declare function isUnsupported(error: unknown): boolean;
type ObservedCall = {
	operation: string;
	effect: Operation["effect"];
	durationMs: number;
	outcome: "success" | CasinoErrorKind;
	status?: number;
};
interface ExtraFields {
}
type WithExtra = { extra?: Partial<ExtraFields> & Record<string, unknown> };
type Member = WithExtra & {
	id: string;
	account: string;
	balance: number;
	rebateBalance?: number;
	canClaimRebateBalance?: true;
	wageringOwed?: number;
	totalWagered?: number;
	nickname?: string;
	realName?: string;
	email?: string;
	phone?: string;
	cpf?: string;
	gender?: "male" | "female";
	inviteCode?: string;
	inviterId?: string;
	isAgent: boolean;
	level: number;
	levelName?: string;
	site?: string;
	isDemo: boolean;
	hasPassword: boolean;
	hasWithdrawalPassword: boolean;
	createdAt?: string;
};
declare const blankMember: Readonly<Member>;
type CasinoStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;
declare function createSafeStorage(open: () => CasinoStorage): CasinoStorage;
type SessionEvent = "signed-in" | "signed-out" | "expired" | "forced-offline" | "rotated";
type Session = {
	getToken(): string | null;
	setToken(token: string | null, options?: { keep?: boolean }): void;
	getEpoch(): number;
	getSignInId(): string | undefined;
	sync(): void;
	subscribe(listener: (event: SessionEvent) => void): () => void;
};
type SignIn = {
	readonly epoch: number;
	readonly id: string | undefined;
	token: string | null;
	member?: Member;
	memberRequest?: Promise<Member>;
	isShared?: boolean;
	readonly unanswered: Set<Promise<unknown>>;
};
type SessionStore = {
	session: Session;
	current(): SignIn;
	change(token: string | null, event: Exclude<SessionEvent, "signed-in">): void;
	catchUp(): void;
};
type Transport = (request: Request, signIn: SignIn, token: string | null, operation?: string, ownHeaders?: Habits["headers"]) => Promise<Response>;
type CasinoClientOptions = CasinoAdapter & {
	baseUrl: string;
	language?: string;
	storage?: CasinoStorage;
	deviceStorage?: CasinoStorage;
	cookie?: boolean | { isSignedIn: boolean };
	onCall?(call: ObservedCall): void;
	fetch?: (request: Request) => Promise<Response>;
	timeoutMs?: number;
};
type CasinoClient = {
	readonly baseUrl: string;
	readonly site: string | undefined;
	readonly serverTimeZone: string;
	readonly language: string;
	readonly languageCodes: Readonly<Record<string, string>>;
	readonly adapter: CasinoAdapter;
	readonly session: Session;
	readonly clock: Clock;
	readonly storage: CasinoStorage;
	readonly deviceStorage: CasinoStorage;
	readonly raw: Client<paths>;
	readonly _internal: SessionStore & Pick<CasinoClientOptions, "onCall"> & {
		transport: Transport;
		hasCookie: boolean;
	};
};
declare function createCasinoClient(options: CasinoClientOptions): CasinoClient;
type TransferStatus = "pending" | "completed" | "failed" | "expired" | "cancelled" | "unknown";
declare const contractStatuses: {
	readonly deposit: Readonly<Record<string | number, TransferStatus>>;
	readonly withdrawal: Readonly<Record<string | number, TransferStatus>>;
	readonly order: Readonly<Record<string | number, TransferStatus>>;
};
type Scalar = string | number | boolean;
type Units = {
	amounts?: "reais" | "cents";
	rates?: "percent" | "fraction" | "basis-points";
	phones?: "international" | "digits" | "national";
};
type FieldMapping = string | {
	name?: string;
	unit?: NonNullable<Units["amounts" | "rates"]>;
	values?: Readonly<Record<string, Scalar | readonly Scalar[]>>;
};
type EnvelopePart = "data" | "message" | "errors" | "statistic" | "current_page" | "last_page" | "per_page" | "total" | "has_more" | "next_cursor";
type Paging = {
	page?: string;
	limit?: string;
	offset?: string;
	cursor?: string;
	firstPage?: 0 | 1;
};
type HeaderValues = Readonly<Record<string, string>>;
type Habits = {
	headers?: HeaderValues | (() => HeaderValues | Promise<HeaderValues>);
	units?: Units;
	envelope?: { readonly [Part in EnvelopePart]?: string | readonly string[] };
	success?: "http" | Readonly<Record<string, Scalar | readonly Scalar[]>>;
	paging?: Paging;
};
type OperationOverride<Id extends OperationId = OperationId> = Habits & {
	path?: string;
	method?: Operation["method"] | Uppercase<Operation["method"]>;
	requestFields?: { readonly [Name in keyof WireRequest<Id>]?: FieldMapping | false };
	responseFields?: { readonly [Name in WireReplyField<Id>]?: FieldMapping | false };
	extraFields?: readonly string[];
	omitRows?: { readonly [Name in WireReplyField<Id>]?: Scalar | readonly Scalar[] };
	request?(fields: WireRequest<Id>): object;
	response?(body: unknown): unknown;
};
type OperationOverrides = { [Id in OperationId]?: OperationOverride<Id> | false };
type StatusMeanings = Readonly<Record<string | number, TransferStatus>>;
type CasinoAdapter = Habits & {
	site?: string;
	languageCodes?: Readonly<Record<string, string>>;
	serverTimeZone?: string;
	statuses?: { readonly [Kind in "deposit" | "withdrawal" | "order"]?: StatusMeanings };
	idempotency?: boolean;
	operations?: OperationOverrides;
};
declare function hasOperation(client: CasinoClient, id: OperationId): boolean;
type Prize = {
	id: string;
	amount: number;
	name?: string;
	iconUrl?: string;
	chanceBasisPoints?: number;
};
type RechargeRebateStatus = "claimable" | "locked" | "claimed" | "expired";
type RechargeRebate = {
	id: string;
	status: RechargeRebateStatus;
	unconfirmed?: true;
	reward: number;
	target: number;
	progress?: number;
	depositAmount?: number;
	createdAt?: string;
	expiresAt?: string;
	claimedAt?: string;
};
type ActivityStatus = {
	eligible: boolean;
	unconfirmed?: true;
	claimed: boolean;
	reward?: number;
	quantity?: number;
	progress?: number;
	target?: number;
	rateBasisPoints?: number;
	nextAt?: string;
	message?: string;
	spinsLeft?: number;
	prizes: Prize[];
	rebates: RechargeRebate[];
};
type CheckActivityParameters = ActionOptions & { activity: Activity };
declare function checkActivity(client: CasinoClient, { activity, signal }: CheckActivityParameters): Promise<ActivityStatus>;
type ClaimParameters = WriteOptions & { rebateId?: string };
type ClaimReceipt = {
	reward?: number;
	prizeId?: string;
	spinsLeft?: number;
	message?: string;
};
type ClaimActivityParameters = ClaimParameters & { activity: Activity };
type ClaimResult = Omit<ClaimReceipt, "prizeId"> & {
	outcome: "claimed" | "not-eligible";
	prize?: Prize;
};
declare function claimActivity(client: CasinoClient, { activity, rebateId, signal, extra }: ClaimActivityParameters): Promise<ClaimResult>;
type ActivityDetails = {
	id: string;
	activity?: Activity;
	title: string;
	subtitle?: string;
	unsafeHtml?: string;
	imageUrl?: string;
	startsAt?: string;
	endsAt?: string;
	conditions: string[];
	prizes: Prize[];
};
declare function listActivityDetails(client: CasinoClient, { signal }?: ActionOptions): Promise<ActivityDetails[]>;
type Check = (client: CasinoClient, options?: ActionOptions) => Promise<ActivityStatus>;
type Claim = (client: CasinoClient, parameters?: ClaimParameters) => Promise<ClaimReceipt>;
declare const checkFirstDeposit: Check;
declare const claimFirstDeposit: Claim;
declare const checkDailyWheel: Check;
declare const claimDailyWheel: Claim;
declare const checkInvitation: Check;
declare const claimInvitation: Claim;
declare const checkLossRelief: Check;
declare const claimLossRelief: Claim;
declare const checkRechargeRebate: Check;
declare const claimRechargeRebate: Claim;
declare const checkLotteryWheel: Check;
declare const claimLotteryWheel: Claim;
type RechargeTier = {
	id: string;
	min: number;
	max: number;
	minBasisPoints: number;
	maxBasisPoints: number;
};
declare const rechargeTiers: readonly [
	{
		readonly id: "bronze";
		readonly min: 100000;
		readonly max: 500000;
		readonly minBasisPoints: 500;
		readonly maxBasisPoints: 1000;
	},
	{
		readonly id: "silver";
		readonly min: 500100;
		readonly max: 1500000;
		readonly minBasisPoints: 1000;
		readonly maxBasisPoints: 1500;
	},
	{
		readonly id: "gold";
		readonly min: 1500100;
		readonly max: 3000000;
		readonly minBasisPoints: 1500;
		readonly maxBasisPoints: 1800;
	},
	{
		readonly id: "platinum";
		readonly min: 3000100;
		readonly max: 6000000;
		readonly minBasisPoints: 1800;
		readonly maxBasisPoints: 2000;
	},
	{
		readonly id: "diamond";
		readonly min: 6000100;
		readonly max: 10000000;
		readonly minBasisPoints: 2000;
		readonly maxBasisPoints: 2000;
	}
];
declare function findRechargeTier(total: number, tiers?: readonly RechargeTier[]): RechargeTier | undefined;
type Page<Item> = {
	items: Item[];
	page: number;
	hasMore: boolean;
	total?: number;
};
type AgencyRelation = "direct" | "indirect";
type AgencyTotals = {
	directReward?: number;
	indirectReward?: number;
	invited?: number;
};
type AgencyPage<Item> = Page<Item> & { totals?: AgencyTotals };
declare function createInviteLink(registrationUrl: string | URL, code: string): string;
declare function readInviteCode(link: string): string | undefined;
type RecordFilter = {
	page?: number;
	limit?: number;
	from?: string;
	to?: string;
};
type AgencyReward = {
	id: string;
	amount: number;
	relation?: AgencyRelation;
	source?: "invitation" | "deposit" | "bet";
	inviteeId?: string;
	inviteeAccount?: string;
	createdAt: string;
};
declare function listAgencyRewards(client: CasinoClient, parameters?: ActionOptions & RecordFilter): Promise<AgencyPage<AgencyReward>>;
type Invitation = {
	inviteeId: string;
	inviteeAccount?: string;
	relation?: AgencyRelation;
	qualified?: boolean;
	reward?: number;
	createdAt: string;
};
declare function listInvitations(client: CasinoClient, parameters?: ActionOptions & RecordFilter): Promise<AgencyPage<Invitation>>;
type AgencyTier = {
	level: number;
	min: number;
	directBasisPoints: number;
	indirectBasisPoints?: number;
};
type SettlementRule = {
	title?: string;
	content: string;
};
declare function listAgencyRechargeTiers(client: CasinoClient, { signal }?: ActionOptions): Promise<AgencyTier[]>;
declare function listAgencyBettingTiers(client: CasinoClient, { signal }?: ActionOptions): Promise<AgencyTier[]>;
declare function listAgencySettlementRules(client: CasinoClient, { signal }?: ActionOptions): Promise<SettlementRule[]>;
type RegisterSubordinateParameters = WriteOptions & {
	phone: string;
	inviteCode: string;
	inviteeId: string;
};
declare function registerSubordinate(client: CasinoClient, { phone, inviteCode, inviteeId, signal, extra }: RegisterSubordinateParameters): Promise<void>;
type Captcha = {
	key: string;
	imageUrl: string;
};
type CaptchaAnswer = {
	key: string;
	code: string;
};
declare function getCaptcha(client: CasinoClient, { signal }?: ActionOptions): Promise<Captcha>;
type GetMemberParameters = ActionOptions & { shared?: boolean };
declare function getMember(client: CasinoClient, { signal, shared }?: GetMemberParameters): Promise<Member>;
type LoginParameters = WriteOptions & {
	account: string;
	password: string;
	captcha?: CaptchaAnswer;
	staySignedIn?: boolean;
};
declare function login(client: CasinoClient, { account, password, captcha, staySignedIn, signal, extra }: LoginParameters): Promise<Member>;
declare function logout(client: CasinoClient, { signal }?: ActionOptions): Promise<void>;
type LimitKind = "deposit" | "loss" | "time";
type LimitPeriod = "day" | "week" | "month";
type Limit = {
	kind: LimitKind;
	period: LimitPeriod;
	value: number;
	used?: number;
	remaining?: number;
	resetsAt?: string;
	pending?: {
		value?: number;
		effectiveAt: string;
	};
};
type Restriction = {
	type: "pause" | "exclusion";
	startedAt?: string;
	endsAt?: string;
};
type Protection = {
	limits: Limit[];
	restriction?: Restriction;
};
type InitialLimit = {
	kind: "deposit" | "loss";
	period: LimitPeriod;
	amount: number;
} | {
	kind: "time";
	minutes: number;
};
type RegisterParameters = LoginParameters & {
	realName: string;
	phone: string;
	withdrawalPassword?: string;
	inviteCode?: string;
	cpf?: string;
	birthDate?: string;
	limits?: readonly InitialLimit[];
};
declare function register(client: CasinoClient, parameters: RegisterParameters): Promise<Member>;
type RequestPasswordResetParameters = Pick<LoginParameters, "account" | "captcha" | "signal" | "extra">;
declare function requestPasswordReset(client: CasinoClient, { account, captcha, signal, extra }: RequestPasswordResetParameters): Promise<void>;
type ResetPasswordParameters = WriteOptions & {
	account: string;
	oneTimePassword: string;
	newPassword: string;
};
declare function resetPassword(client: CasinoClient, { account, oneTimePassword, newPassword, signal, extra }: ResetPasswordParameters): Promise<void>;
type MemberIdentity = Pick<Member, "id" | "account" | "site">;
declare function withMember<Result>(client: CasinoClient, use: (member: MemberIdentity) => Promise<Result>): Promise<Result>;
type Issue = {
	readonly path?: readonly (PropertyKey | { key: PropertyKey })[];
};
type Validated<Value> = {
	value: Value;
	issues?: undefined;
} | { issues: readonly Issue[] };
type ReplySchema<Reply> = {
	readonly "~standard": { validate(input: unknown): Validated<Reply> | Promise<Validated<Reply>> };
};
type ActionDefinition<Fields, Reply, Effect = Operation["effect"]> = {
	id: string;
	method: Operation["method"] | Uppercase<Operation["method"]>;
	path: string;
	effect: Effect;
	request?(fields: Fields): object;
	reply?: ReplySchema<Reply>;
	anonymous?: boolean;
};
type DefinedAction<Fields, Reply, Effect = Operation["effect"]> = ((client: CasinoClient, fields: Fields, options?: WriteOptions) => Promise<Reply>) & {
	readonly id: string;
	readonly effect: Effect;
};
declare function defineAction<Fields extends object | void = Record<string, unknown> | void, Reply = unknown, const Effect extends Operation["effect"] = Operation["effect"]>(definition: ActionDefinition<Fields, Reply, Effect>): DefinedAction<Fields, Reply, Effect>;
declare function followOtherTabs({ baseUrl, session, _internal }: CasinoClient): () => void;
type StoredValue<Value> = {
	read(storage: CasinoStorage): Value | undefined;
	write(storage: CasinoStorage, value: Value | undefined): void;
};
declare function defineStoredValue<Value>(key: `casino.${string}`, version: number, schema: { parse(input: unknown): Value | undefined }): StoredValue<Value>;
type FavoriteGameParameters = WriteOptions & { gameId: string };
declare function addFavoriteGame(client: CasinoClient, parameters: FavoriteGameParameters): Promise<void>;
type RebateBalanceReceipt = { amount?: number };
declare function claimRebateBalance(client: CasinoClient, { signal, extra }?: WriteOptions): Promise<RebateBalanceReceipt>;
type DeviceOptions = { mobile?: boolean };
declare function isMobileDevice(): boolean;
declare const gameCategories: readonly [
	"slot",
	"crash",
	"live",
	"casino",
	"card",
	"fish",
	"arcade",
	"bingo",
	"lottery",
	"sports",
	"video"
];
type GameCategory = (typeof gameCategories)[number];
declare const gameTags: readonly [
	"hot",
	"new",
	"jackpot"
];
type Game = WithExtra & {
	id: string;
	code: string;
	name: string;
	category?: GameCategory;
	provider: string;
	providerName: string;
	tags: string[];
	imageUrl?: string;
	rtpBasisPoints?: number;
};
type GameReference = Pick<Game, "code" | "provider" | "category">;
type LaunchGameParameters = WriteOptions & DeviceOptions & { game: GameReference };
type LaunchedGame = {
	url: string;
	game?: Game;
};
declare function launchGame(client: CasinoClient, { game: { provider, category, code }, mobile, signal, extra }: LaunchGameParameters): Promise<LaunchedGame>;
declare function gameLinkQuery({ provider, code, category }: GameReference): string;
declare function readGameLink(query: string | URLSearchParams): GameReference | undefined;
type Bet = WithExtra & {
	id: string;
	providerName?: string;
	gameName?: string;
	category?: GameCategory;
	createdAt: string;
	amount: number;
	validAmount?: number;
	payout: number;
	net: number;
};
type BetTotals = Pick<Bet, "amount" | "payout" | "net">;
type BetPage = Page<Bet> & { totals?: BetTotals };
type ListBetsParameters = ActionOptions & RecordFilter;
declare function listBets(client: CasinoClient, parameters?: ListBetsParameters): Promise<BetPage>;
declare function listFavoriteGames(client: CasinoClient, { signal }?: ActionOptions): Promise<Game[]>;
type GameFilter = {
	category?: GameCategory;
	tag?: string;
	provider?: string;
	keyword?: string;
};
type ListGamesParameters = ActionOptions & DeviceOptions & GameFilter & {
	page?: number;
	limit?: number;
};
declare function listGames(client: CasinoClient, { page, limit, mobile, signal, ...filter }?: ListGamesParameters): Promise<Page<Game>>;
declare function listPopularGames(client: CasinoClient, options?: ActionOptions): Promise<Game[]>;
declare function listPromotedGames(client: CasinoClient, options?: ActionOptions): Promise<Game[]>;
type GameProvider = {
	code: string;
	name: string;
	iconUrl?: string;
	categories?: GameCategory[];
};
type ListProvidersParameters = ActionOptions & DeviceOptions & { category?: GameCategory };
declare function listProviders(client: CasinoClient, { category: gameType, mobile, signal }?: ListProvidersParameters): Promise<GameProvider[]>;
type RebateDetail = {
	providerName?: string;
	category?: GameCategory;
	wagered: number;
	rateBasisPoints?: number;
	amount: number;
};
type ListRebateDetailsParameters = ActionOptions & { rebateId: string };
declare function listRebateDetails(client: CasinoClient, { rebateId, signal }: ListRebateDetailsParameters): Promise<RebateDetail[]>;
type Rebate = {
	id: string;
	amount: number;
	wagered?: number;
	isPaid: boolean;
	createdAt: string;
};
type RebateTotals = {
	amount?: number;
	wagered?: number;
};
type RebatePage = Page<Rebate> & { totals?: RebateTotals };
type ListRebatesParameters = ActionOptions & RecordFilter;
declare function listRebates(client: CasinoClient, parameters?: ListRebatesParameters): Promise<RebatePage>;
declare function removeFavoriteGame(client: CasinoClient, parameters: FavoriteGameParameters): Promise<void>;
type Notice = {
	id: string;
	title: string;
	content?: string;
	isRead?: boolean;
	createdAt?: string;
};
declare function listNotifications(client: CasinoClient, { signal }?: ActionOptions): Promise<Notice[]>;
type Announcement = Notice & {
	imageUrl?: string;
	isPopup: boolean;
};
declare function listAnnouncements(client: CasinoClient, { signal }?: ActionOptions): Promise<Announcement[]>;
type SupportChannel = {
	id: string;
	name: string;
	url: string;
	description?: string;
	iconUrl?: string;
};
declare function listSupportChannels(client: CasinoClient, { signal }?: ActionOptions): Promise<SupportChannel[]>;
type Fee = {
	id: string;
	amount: number;
	type?: "general" | "mandatory";
	rateBasisPoints?: number;
	orderNumber: string;
	orderAmount?: number;
	createdAt: string;
};
declare function listFees(client: CasinoClient, parameters?: ActionOptions & RecordFilter): Promise<Page<Fee>>;
type OrderType = "deposit" | "withdrawal" | "bonus" | "fee";
type OrderAssociation = {
	id: string;
	type?: "bonus" | "fee";
	amount: number;
	description?: string;
	orderNumber: string;
	orderType?: OrderType;
	orderAmount?: number;
	createdAt: string;
};
declare function listOrderAssociations(client: CasinoClient, parameters?: ActionOptions & RecordFilter): Promise<Page<OrderAssociation>>;
type Order = WithExtra & {
	orderNumber: string;
	type?: OrderType;
	amount: number;
	status: TransferStatus;
	description?: string;
	createdAt: string;
};
type OrderTotals = {
	deposited?: number;
	withdrawn?: number;
	bonuses?: number;
	fees?: number;
};
type OrderPage = Page<Order> & { totals?: OrderTotals };
type ListOrdersParameters = ActionOptions & RecordFilter & { type?: OrderType };
declare function listOrders(client: CasinoClient, { type, ...parameters }?: ListOrdersParameters): Promise<OrderPage>;
type ProfilePicture = {
	id: string;
	url: string;
};
declare function getProfilePicture(client: CasinoClient, { signal }?: ActionOptions): Promise<ProfilePicture | null>;
type ProfilePictures = {
	male: ProfilePicture[];
	female: ProfilePicture[];
};
declare function listProfilePictures(client: CasinoClient, { signal }?: ActionOptions): Promise<ProfilePictures>;
type SetProfilePictureParameters = WriteOptions & { pictureId: string };
declare function setProfilePicture(client: CasinoClient, { pictureId, signal, extra }: SetProfilePictureParameters): Promise<void>;
type UpdateProfileParameters = WriteOptions & {
	nickname?: string;
	realName?: string;
	phone?: string;
	email?: string;
	gender?: "male" | "female" | null;
};
declare function updateProfile(client: CasinoClient, parameters: UpdateProfileParameters): Promise<void>;
type DepositAllowance = {
	remaining: number;
	period: LimitPeriod;
	resetsAt?: string;
};
declare function depositAllowance({ limits }: Protection): DepositAllowance | undefined;
type WalkOptions = ActionOptions & { maxPages?: number };
type GetNetResultParameters = WalkOptions & { from: string };
type NetResult = {
	net: number;
	complete: boolean;
};
declare function getNetResult(client: CasinoClient, parameters: GetNetResultParameters): Promise<NetResult>;
declare function getProtection(client: CasinoClient, { signal }?: ActionOptions): Promise<Protection>;
type StatementTotals = {
	deposited: number;
	withdrawn: number;
	wagered: number;
	won: number;
	net: number;
};
type StatementBalance = {
	bonuses: number;
	pendingWithdrawals: number;
	refusedWithdrawals: number;
	refunded: number;
	fees: number;
	pendingDeposits: number;
	change: number;
};
type StatementDay = StatementTotals & StatementBalance & { date: string };
type Statement = StatementTotals & StatementBalance & {
	days: StatementDay[];
	complete: boolean;
	missing: ("bonuses" | "unknown-status")[];
};
type StatementPeriod = {
	days: number;
	from?: never;
	to?: never;
} | {
	from: string;
	to?: string;
	days?: never;
};
type StatementOptions = StatementPeriod & Pick<WalkOptions, "maxPages"> & { timeZone?: string };
declare function getStatement(client: CasinoClient, parameters: ActionOptions & StatementOptions): Promise<Statement>;
type PauseAccountParameters = WriteOptions & { days: number };
declare function pauseAccount(client: CasinoClient, { days, signal, extra }: PauseAccountParameters): Promise<Protection | undefined>;
type RemoveLimitParameters = WriteOptions & Pick<Limit, "kind" | "period">;
declare function removeLimit(client: CasinoClient, { kind, period, signal, extra }: RemoveLimitParameters): Promise<Protection | undefined>;
type SelfExcludeParameters = WriteOptions & { days?: number };
declare function selfExclude(client: CasinoClient, { days, signal, extra }?: SelfExcludeParameters): Promise<Protection | undefined>;
type SetLimitParameters = WriteOptions & InitialLimit;
declare function setLimit(client: CasinoClient, limit: SetLimitParameters): Promise<Protection | undefined>;
type BindEmailParameters = WriteOptions & { email: string };
declare function bindEmail(client: CasinoClient, { email, signal, extra }: BindEmailParameters): Promise<void>;
type ChangePasswordParameters = WriteOptions & {
	currentPassword: string;
	newPassword: string;
};
declare function changePassword(client: CasinoClient, { currentPassword, newPassword, signal, extra }: ChangePasswordParameters): Promise<void>;
declare function changeWithdrawalPassword(client: CasinoClient, { currentPassword, newPassword, signal, extra }: ChangePasswordParameters): Promise<void>;
type VerifyPasswordParameters = WriteOptions & { password: string };
type PasswordVerification = "verified" | "skipped";
declare function verifyPassword(client: CasinoClient, { password, signal, extra }: VerifyPasswordParameters): Promise<PasswordVerification>;
type SiteLanguage = {
	tag: string;
	name?: string;
	flagUrl?: string;
};
type SiteParameters = ActionOptions & { host?: string };
type SiteConfig = WithExtra & {
	name?: string;
	logoUrl?: string;
	backgroundImageUrl?: string;
	backgroundVideoUrl?: string;
	liveStreamUrl?: string;
	helpUrl?: string;
	riskWarning?: string;
	languages?: SiteLanguage[];
	hasPasswordReset?: true;
};
declare function getSiteConfig(client: CasinoClient, { host, signal }?: SiteParameters): Promise<SiteConfig>;
declare function listLanguages(client: CasinoClient, { host, signal }?: SiteParameters): Promise<SiteLanguage[]>;
type SocialLink = {
	platform: string;
	name: string;
	url: string;
	iconUrl?: string;
};
declare function listSocialLinks(client: CasinoClient, { host, signal }?: SiteParameters): Promise<SocialLink[]>;
type FormatAmountOptions = {
	symbol?: boolean;
	sign?: boolean;
	short?: boolean;
};
declare function formatAmount(centavos: number, locale?: string, { symbol, sign, short }?: FormatAmountOptions): string;
type Parsed<Value, Reason extends string> = {
	ok: true;
	value: Value;
} | {
	ok: false;
	reason: Reason;
};
declare function cleanTypedText(text: string): string;
declare const pixKeyTypes: readonly [
	"cpf",
	"phone",
	"email",
	"evp",
	"cnpj"
];
type PixKeyType = (typeof pixKeyTypes)[number];
type PixKey = {
	type: PixKeyType;
	value: string;
};
type PixKeyProblem = "empty" | "format" | "check-digits" | "area-code" | "too-long";
declare function parsePixKey(type: PixKeyType, text: string): Parsed<string, PixKeyProblem>;
declare function formatPixKey({ type, value }: PixKey): string;
type AmountProblem = "empty" | "invalid" | "negative" | "ambiguous" | "too-large";
declare function parseAmount(text: string, locale?: string): Parsed<number, AmountProblem>;
type UrlUse = "link" | "image" | "support" | "return";
declare function safeUrl(input: unknown, use?: UrlUse, baseUrl?: string): string | undefined;
type VipLevel = {
	level: number;
	name?: string;
	depositTarget: number;
	wagerTarget: number;
	levelBonus?: number;
	weeklyBonus?: number;
	monthlyBonus?: number;
	rebateBasisPoints?: number;
	benefits: string[];
};
type Vip = {
	level: number;
	deposited: number;
	wagered: number;
	levels: VipLevel[];
};
declare function getVip(client: CasinoClient, { signal }?: ActionOptions): Promise<Vip>;
type RewardPage<Item> = Page<Item> & {
	totals?: { amount: number };
};
type ReliefPayment = {
	id: string;
	amount: number;
	loss?: number;
	rateBasisPoints?: number;
	createdAt: string;
};
declare function listReliefPayments(client: CasinoClient, parameters?: ActionOptions & RecordFilter): Promise<RewardPage<ReliefPayment>>;
declare function listVipLevels(client: CasinoClient, { signal }?: ActionOptions): Promise<VipLevel[]>;
type VipReward = {
	id: string;
	amount: number;
	type?: "level" | "weekly" | "monthly";
	level?: number;
	createdAt: string;
};
declare function listVipRewards(client: CasinoClient, parameters?: ActionOptions & RecordFilter): Promise<RewardPage<VipReward>>;
type VipGoal = {
	value: number;
	target: number;
	remaining: number;
};
type VipProgress = {
	current?: VipLevel;
	next?: {
		level: VipLevel;
		deposit: VipGoal;
		wager: VipGoal;
	};
};
declare function vipProgress({ level, levels, deposited, wagered }: Vip): VipProgress;
type CancelDepositParameters = WriteOptions & { orderNumber: string };
declare function cancelDeposit(client: CasinoClient, { orderNumber, signal, extra }: CancelDepositParameters): Promise<void>;
type PaymentMethod = WithExtra & {
	id: string;
	type: string;
	name: string;
	min?: number;
	max?: number;
};
declare function listPaymentMethods(client: CasinoClient, { signal }?: ActionOptions): Promise<PaymentMethod[]>;
type CreateDepositParameters = WriteOptions & {
	amount: number;
	method: PaymentMethod;
};
type CreatedDeposit = WithExtra & {
	payUrl?: string;
	message?: string;
	orderNumber?: string;
	pixCode?: string;
	expiresAt?: string;
};
declare function createDeposit(client: CasinoClient, parameters: CreateDepositParameters): Promise<CreatedDeposit>;
type TransferKind = "deposit" | "withdrawal";
type Transfer = WithExtra & {
	orderNumber: string;
	amount: number;
	status: TransferStatus;
	createdAt: string;
	updatedAt?: string;
	method?: string;
	methodName?: string;
	fee?: number;
	statusText?: string;
	failReason?: string;
	payUrl?: string;
	pixCode?: string;
	expiresAt?: string;
	canCancel?: true;
	key?: PixKey;
	holderName?: string;
	accountId?: string;
};
type ListTransfersParameters = ActionOptions & RecordFilter & { status?: Exclude<TransferStatus, "unknown"> };
type DepositState = "unpaid" | "completed" | "failed" | "expired" | "cancelled" | "unconfirmed";
type WithdrawalRules = WithExtra & {
	min?: number;
	max?: number;
	feeBasisPoints?: number;
	mandatoryFeeBasisPoints?: number;
	ownCpfOnly?: boolean;
	notes?: readonly string[];
};
type GetWithdrawalRulesParameters = ActionOptions & { fallback?: WithdrawalRules };
declare function getWithdrawalRules(client: CasinoClient, { fallback, signal }?: GetWithdrawalRulesParameters): Promise<WithdrawalRules>;
type WithdrawalEstimate = {
	generalFee: number;
	mandatoryFee: number;
	receipt: number;
};
type EstimateWithdrawalParameters = {
	amount: number;
	rules: WithdrawalRules;
	wageringOwed?: number;
};
declare function estimateWithdrawal({ amount, rules, wageringOwed, }: EstimateWithdrawalParameters): WithdrawalEstimate | undefined;
type StartedDeposit = CreatedDeposit & {
	amount: number;
	state: DepositState;
	isInBalance: boolean;
	startedAt?: string;
	record?: Transfer;
};
type DepositChoice = { orderNumber?: string };
declare function getNotedDeposit(client: CasinoClient, { memberId, ...choice }: DepositChoice & { memberId: string }): StartedDeposit | null;
declare function forgetStartedDeposit(client: CasinoClient, { memberId, ...choice }: DepositChoice & { memberId: string }): void;
declare function getStartedDeposit(client: CasinoClient, { signal, ...choice }?: ActionOptions & DepositChoice): Promise<StartedDeposit | null>;
declare function listUnpaidDeposits(client: CasinoClient, { signal }?: ActionOptions): Promise<StartedDeposit[]>;
type BankCard = {
	id: string;
	number: string;
	bank?: string;
	holderName?: string;
	phone?: string;
};
declare function listBankCards(client: CasinoClient, { signal }?: ActionOptions): Promise<BankCard[]>;
declare function listDeposits(client: CasinoClient, parameters?: ListTransfersParameters): Promise<Page<Transfer>>;
type PaymentCategory = {
	type: string;
	name: string;
};
declare function listPaymentCategories(client: CasinoClient, { signal }?: ActionOptions): Promise<PaymentCategory[]>;
type PayoutAccount = WithExtra & {
	id: string;
	holderName: string;
	holderCpf: string;
	key: PixKey;
	bank?: string;
	canRemove?: true;
};
declare function isOthersCpf({ key, holderCpf }: Pick<PayoutAccount, "key" | "holderCpf">): boolean;
declare function listPayoutAccounts(client: CasinoClient, { signal }?: ActionOptions): Promise<PayoutAccount[]>;
type PlatformBalance = {
	platform: string;
	name: string;
	balance: number;
};
type ListPlatformBalancesParameters = ActionOptions & { platform?: string };
declare function listPlatformBalances(client: CasinoClient, { platform, signal }?: ListPlatformBalancesParameters): Promise<PlatformBalance[]>;
declare function listWithdrawals(client: CasinoClient, parameters?: ListTransfersParameters): Promise<Page<Transfer>>;
declare function watchUnsettledTransfers({ session }: CasinoClient, listener: () => void): () => void;
declare function recallFunds(client: CasinoClient, { signal, extra }?: WriteOptions): Promise<void>;
type RemoveBankCardParameters = WriteOptions & { id: string };
declare function removeBankCard(client: CasinoClient, { id, signal, extra }: RemoveBankCardParameters): Promise<void>;
type RemovePayoutAccountParameters = WriteOptions & { id: string };
declare function removePayoutAccount(client: CasinoClient, { id, signal, extra }: RemovePayoutAccountParameters): Promise<void>;
type SavePayoutAccountParameters = WriteOptions & Omit<PayoutAccount, "id" | "canRemove" | "extra">;
declare function savePayoutAccount(client: CasinoClient, { holderName, holderCpf, key, bank, signal, extra }: SavePayoutAccountParameters): Promise<void>;
type SetWithdrawalPasswordParameters = WriteOptions & { withdrawalPassword: string };
declare function setWithdrawalPassword(client: CasinoClient, { withdrawalPassword, signal, extra }: SetWithdrawalPasswordParameters): Promise<void>;
type UnsettledTransfer = {
	id: string;
	kind: TransferKind;
	sentAt: string;
	memberId?: string;
	amount?: number;
};
type TransferFinding = {
	transfer: UnsettledTransfer;
	outcome: "made" | "made-twice" | "failed" | "not-found" | "unclear";
	records: Transfer[];
};
declare function settleTransfers(client: CasinoClient, parameters: ActionOptions & { kind: TransferKind }): Promise<TransferFinding[]>;
declare function startDeposit(client: CasinoClient, parameters: CreateDepositParameters): Promise<CreatedDeposit>;
type SubmitWithdrawalParameters = WriteOptions & {
	amount: number;
	withdrawalPassword: string;
	account: PayoutAccount;
	remark?: string;
};
type WithdrawalReceipt = {
	orderNumber?: string;
	record?: Transfer;
};
declare function submitWithdrawal(client: CasinoClient, parameters: SubmitWithdrawalParameters): Promise<void>;
declare function startWithdrawal(client: CasinoClient, parameters: SubmitWithdrawalParameters): Promise<WithdrawalReceipt>;
declare function getUnsettledTransfers(client: CasinoClient, { memberId }?: { memberId?: string }): UnsettledTransfer[];
declare function dismissUnsettledTransfer(client: CasinoClient, { id }: { id: string }): void;
export {
	type ActionDefinition,
	type ActionOptions,
	type Activity,
	type ActivityDetails,
	type ActivityStatus,
	type AgencyPage,
	type AgencyRelation,
	type AgencyReward,
	type AgencyTier,
	type AgencyTotals,
	type AmountProblem,
	type Announcement,
	type BankCard,
	type Bet,
	type BetPage,
	type BetTotals,
	type BindEmailParameters,
	type CancelDepositParameters,
	type Captcha,
	type CaptchaAnswer,
	type CasinoAdapter,
	type CasinoClient,
	type CasinoClientOptions,
	CasinoError,
	type CasinoErrorDetails,
	type CasinoErrorKind,
	type CasinoStorage,
	type ChangePasswordParameters,
	type CheckActivityParameters,
	type ClaimActivityParameters,
	type ClaimParameters,
	type ClaimReceipt,
	type ClaimResult,
	type Clock,
	type CreateDepositParameters,
	type CreatedDeposit,
	type DefinedAction,
	type DepositAllowance,
	type DepositChoice,
	type DepositState,
	type EstimateWithdrawalParameters,
	type ExtraFields,
	type FavoriteGameParameters,
	type Fee,
	type FieldMapping,
	type FormatAmountOptions,
	type Game,
	type GameCategory,
	type GameFilter,
	type GameProvider,
	type GameReference,
	type GetMemberParameters,
	type GetNetResultParameters,
	type GetWithdrawalRulesParameters,
	type InitialLimit,
	type Invitation,
	type LaunchGameParameters,
	type LaunchedGame,
	type Limit,
	type LimitKind,
	type LimitPeriod,
	type ListBetsParameters,
	type ListGamesParameters,
	type ListOrdersParameters,
	type ListPlatformBalancesParameters,
	type ListProvidersParameters,
	type ListRebateDetailsParameters,
	type ListRebatesParameters,
	type ListTransfersParameters,
	type LoginParameters,
	type Member,
	type MemberIdentity,
	type NetResult,
	type Notice,
	type ObservedCall,
	type OperationId,
	type OperationOverride,
	type OperationOverrides,
	type Order,
	type OrderAssociation,
	type OrderPage,
	type OrderTotals,
	type OrderType,
	type Page,
	type Parsed,
	type PasswordVerification,
	type PauseAccountParameters,
	type PaymentCategory,
	type PaymentMethod,
	type PayoutAccount,
	type PixKey,
	type PixKeyProblem,
	type PixKeyType,
	type PlatformBalance,
	type Prize,
	type ProfilePicture,
	type ProfilePictures,
	type Protection,
	type Rebate,
	type RebateBalanceReceipt,
	type RebateDetail,
	type RebatePage,
	type RebateTotals,
	type RechargeRebate,
	type RechargeRebateStatus,
	type RechargeTier,
	type RecordFilter,
	type RegisterParameters,
	type RegisterSubordinateParameters,
	type ReliefPayment,
	type RemoveBankCardParameters,
	type RemoveLimitParameters,
	type RemovePayoutAccountParameters,
	type RequestPasswordResetParameters,
	type ResetPasswordParameters,
	type Restriction,
	type RewardPage,
	type SavePayoutAccountParameters,
	type SelfExcludeParameters,
	type Session,
	type SessionEvent,
	type SetLimitParameters,
	type SetProfilePictureParameters,
	type SetWithdrawalPasswordParameters,
	type SettlementRule,
	type SiteConfig,
	type SiteLanguage,
	type SiteParameters,
	type SocialLink,
	type StartedDeposit,
	type Statement,
	type StatementBalance,
	type StatementDay,
	type StatementOptions,
	type StatementPeriod,
	type StatementTotals,
	type StatusMeanings,
	type StoredValue,
	type SubmitWithdrawalParameters,
	type SupportChannel,
	type Transfer,
	type TransferFinding,
	type TransferKind,
	type TransferStatus,
	type UnsettledTransfer,
	type UpdateProfileParameters,
	type UrlUse,
	type VerifyPasswordParameters,
	type Vip,
	type VipGoal,
	type VipLevel,
	type VipProgress,
	type VipReward,
	type WireRequest,
	type WithdrawalEstimate,
	type WithdrawalReceipt,
	type WithdrawalRules,
	type WriteOptions,
	activities,
	addFavoriteGame,
	bindEmail,
	blankMember,
	cancelDeposit,
	changePassword,
	changeWithdrawalPassword,
	checkActivity,
	checkDailyWheel,
	checkFirstDeposit,
	checkInvitation,
	checkLossRelief,
	checkLotteryWheel,
	checkRechargeRebate,
	claimActivity,
	claimDailyWheel,
	claimFirstDeposit,
	claimInvitation,
	claimLossRelief,
	claimLotteryWheel,
	claimRebateBalance,
	claimRechargeRebate,
	cleanTypedText,
	type components,
	contractStatuses,
	createCasinoClient,
	createDeposit,
	createInviteLink,
	createSafeStorage,
	defineAction,
	defineStoredValue,
	depositAllowance,
	dismissUnsettledTransfer,
	estimateWithdrawal,
	findRechargeTier,
	followOtherTabs,
	forgetStartedDeposit,
	formatAmount,
	formatPixKey,
	gameCategories,
	gameLinkQuery,
	gameTags,
	getCaptcha,
	getMember,
	getNetResult,
	getNotedDeposit,
	getProfilePicture,
	getProtection,
	getSiteConfig,
	getStartedDeposit,
	getStatement,
	getUnsettledTransfers,
	getVip,
	getWithdrawalRules,
	hasOperation,
	isCasinoError,
	isMobileDevice,
	isOthersCpf,
	isUnsupported,
	launchGame,
	listActivityDetails,
	listAgencyBettingTiers,
	listAgencyRechargeTiers,
	listAgencyRewards,
	listAgencySettlementRules,
	listAnnouncements,
	listBankCards,
	listBets,
	listDeposits,
	listFavoriteGames,
	listFees,
	listGames,
	listInvitations,
	listLanguages,
	listNotifications,
	listOrderAssociations,
	listOrders,
	listPaymentCategories,
	listPaymentMethods,
	listPayoutAccounts,
	listPlatformBalances,
	listPopularGames,
	listProfilePictures,
	listPromotedGames,
	listProviders,
	listRebateDetails,
	listRebates,
	listReliefPayments,
	listSocialLinks,
	listSupportChannels,
	listUnpaidDeposits,
	listVipLevels,
	listVipRewards,
	listWithdrawals,
	login,
	logout,
	type operations,
	parseAmount,
	parsePixKey,
	type paths,
	pauseAccount,
	pixKeyTypes,
	readGameLink,
	readInviteCode,
	recallFunds,
	rechargeTiers,
	register,
	registerSubordinate,
	removeBankCard,
	removeFavoriteGame,
	removeLimit,
	removePayoutAccount,
	requestPasswordReset,
	resetPassword,
	safeUrl,
	savePayoutAccount,
	selfExclude,
	setLimit,
	setProfilePicture,
	setWithdrawalPassword,
	settleTransfers,
	startDeposit,
	startWithdrawal,
	submitWithdrawal,
	updateProfile,
	verifyPassword,
	vipProgress,
	watchUnsettledTransfers,
	withMember
};
