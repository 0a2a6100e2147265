// Generated from openapi/casino.yaml by `npm run generate`. Do not edit.

export interface paths {
    "/api/auth/captcha": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a captcha, good for one attempt and about 60 seconds */
        post: operations["getCaptcha"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/login2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/register2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open an account and sign in */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the signed-in member
         * @description It writes bookkeeping on the server, so poll sparingly.
         */
        post: operations["getMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign out */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/payments/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the categories of payment methods */
        get: operations["listPaymentCategories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/payment/online/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the ways to deposit */
        get: operations["listPaymentMethods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/recharge/online": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a deposit */
        post: operations["createDeposit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/recharge/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the member's deposits */
        post: operations["listDeposits"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/member/drawing_pwd/set": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set the first withdrawal password */
        post: operations["setWithdrawalPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/drawing/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the range and the fees of a withdrawal */
        get: operations["getWithdrawalRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/drawing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a withdrawal, which then awaits review */
        post: operations["submitWithdrawal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/drawing/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the member's withdrawals */
        post: operations["listWithdrawals"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memberbanks/save": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a Pix payout account */
        post: operations["savePayoutAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memberbanks/display": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the member's Pix payout accounts */
        get: operations["listPayoutAccounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/member/bank": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the member's plain bank cards */
        get: operations["listBankCards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/member/bank/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a plain bank card */
        delete: operations["removeBankCard"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/day7/getAllBalance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the balances held at game platforms
         * @description It asks the aggregator, so don't poll it.
         */
        get: operations["listPlatformBalances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/game/recovery_last": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring funds back from the game platforms */
        post: operations["recallFunds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/apisv2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the game providers */
        get: operations["listProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/listsv2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search games */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/popular": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the most played games */
        get: operations["listPopularGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/promotion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the games that the operator features */
        get: operations["listPromotedGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/follow": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the member's favourite games */
        post: operations["listFavoriteGames"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/follow/set": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a game to the favourites */
        post: operations["addFavoriteGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/follow/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove a game from the favourites */
        post: operations["removeFavoriteGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/day7/day7LoginV2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a game through the aggregator
         * @description It can move the balance to the game's platform.
         */
        post: operations["launchGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/game/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the member's bets */
        post: operations["listBets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/rebates/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the member's betting rebates */
        post: operations["listRebates"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/rebates/details": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List what one rebate is made of */
        post: operations["listRebateDetails"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Failure: {
            /** @enum {string} */
            status?: "error" | "fail";
            code?: number;
            message?: string;
            error?: string;
            /** @description With HTTP 422, the messages for each field of the request. */
            errors?: {
                [key: string]: string[];
            };
            /** @description With HTTP 401, the member was kicked or signed in elsewhere. */
            force_offline?: boolean;
            /** @description A stable name for the refusal, such as `deposit-limit-day`. */
            reason?: string;
        };
        /** @description A `status` other than `success` is a refusal, even with HTTP 200. */
        Envelope: {
            /** @enum {string} */
            status: "success" | "error" | "fail";
            code: number;
            message?: string;
        };
        Captcha: {
            key: string;
            /** @description A data URI. */
            img: string;
        };
        Credentials: {
            /** @description The account. */
            name: string;
            /** Format: password */
            password: string;
            /** @description The captcha's key. */
            key: string;
            captcha: string;
        };
        /**
         * @example 3
         * @example 3
         */
        Count: number | string;
        AccessToken: {
            access_token: string;
            token_type?: string;
            expires_in?: components["schemas"]["Count"];
        };
        /**
         * @description Reais with exactly two decimals, as a client sends them.
         * @example 50.00
         */
        SentAmount: string;
        Registration: components["schemas"]["Credentials"] & {
            /** Format: password */
            password_confirmation: string;
            phone: string;
            realname: string;
            /**
             * Format: password
             * @description The withdrawal password.
             */
            qk_pwd?: string;
            /** @description The introducer's code. */
            invite_code?: string;
            register_site?: string;
            lang?: string;
            cpf?: string;
            /** Format: date */
            birth_date?: string;
            /** @description Limits that hold from the start. */
            limits?: {
                /** @enum {string} */
                kind: "deposit" | "loss" | "time";
                /** @enum {string} */
                period: "day" | "week" | "month";
                money?: components["schemas"]["SentAmount"];
                minutes?: number;
            }[];
        };
        Registered: components["schemas"]["Envelope"] & {
            token: string;
        };
        /**
         * @example 7
         * @example 7
         */
        Id: number | string;
        /**
         * @description Reais, as a number or a decimal string. Readers round to the centavo.
         * @example 19.99
         * @example 19.9900
         */
        Amount: number | string;
        /**
         * @description A boolean, also as 0 or 1 in a number or a string.
         * @example true
         * @example 1
         * @example 0
         */
        Flag: boolean | number | string;
        /**
         * @description An ISO 8601 instant, or a wall-clock time in the server's zone.
         * @example 2026-12-01T02:30:00.000000Z
         * @example 2026-12-01 02:30:00
         */
        Time: string;
        Member: {
            id: components["schemas"]["Id"];
            /** @description The account. */
            name: string;
            nickname?: string | null;
            realname?: string | null;
            email?: string | null;
            phone?: string | null;
            qq?: string | null;
            /** @description 0 unset, 1 male, 2 female. */
            gender?: components["schemas"]["Count"];
            invite_code?: string | null;
            /** @description The main balance. */
            money: components["schemas"]["Amount"];
            /** @description The rebate wallet. */
            fs_money?: components["schemas"]["Amount"];
            /** @description Wagering still owed. */
            ml_money?: components["schemas"]["Amount"];
            /** @description Total wagered, not a balance. */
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
            /** @description Demo accounts are refused money calls. */
            is_demo?: components["schemas"]["Flag"];
            lang?: string | null;
            /** @description The inviter; 0 for none. */
            top_id?: components["schemas"]["Id"];
            /** @description 0 for a member who is no agent. */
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
            /** @description Whether a withdrawal password is set. */
            has_qk_pwd?: components["schemas"]["Flag"];
            d7_map?: Record<string, never> | unknown[] | string | null;
            day7_id?: number | string | null;
            /** @description A secret. The SDK drops it. */
            bridge_password?: string | null;
            /** @description A secret. The SDK drops it. */
            bridge_password_token?: string | null;
            /** @description False after signing up by phone or social login. True when absent. */
            has_password?: components["schemas"]["Flag"];
            cpf?: string | null;
        };
        PaymentCategory: {
            type: string;
            name: string;
        };
        /** @description A bound of 0 means none. */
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
        DepositStarted: components["schemas"]["Envelope"] & {
            pay_url?: string | null;
        };
        /** @description Which page of a record list to give, newest first. */
        RecordFilter: {
            page?: number;
            limit?: number;
            /** @description The earliest time to include, on the server's wall clock. */
            start_at?: components["schemas"]["Time"];
            /** @description The latest time to include, on the server's wall clock. */
            end_at?: components["schemas"]["Time"];
        };
        TransferFilter: components["schemas"]["RecordFilter"] & {
            /** @enum {integer} */
            status?: 1 | 2 | 3;
        };
        /** @description Laravel's paginator. The simple one has no `last_page` and no `total`. */
        Paginator: {
            current_page: components["schemas"]["Count"];
            per_page?: components["schemas"]["Count"];
            last_page?: components["schemas"]["Count"];
            total?: components["schemas"]["Count"];
            next_page_url?: string | null;
        };
        /** @description A deposit or a withdrawal. */
        Transfer: {
            id?: components["schemas"]["Id"];
            /** @description The order number. */
            bill_no: components["schemas"]["Id"];
            money: components["schemas"]["Amount"];
            payment_type?: string | null;
            /** @description 1 pending, 2 completed, 3 failed. */
            status: components["schemas"]["Count"];
            status_text?: string | null;
            fail_reason?: string | null;
            /** @description A withdrawal's fee, taken out of `money`. */
            counter_fee?: components["schemas"]["Amount"];
            created_at: components["schemas"]["Time"];
            updated_at?: components["schemas"]["Time"];
        };
        TransferTotals: {
            /** @description The completed rows that match the filter. */
            sum_money?: components["schemas"]["Amount"];
        };
        TransferPage: components["schemas"]["Envelope"] & {
            data: components["schemas"]["Paginator"] & {
                data: components["schemas"]["Transfer"][];
            };
            statistic?: components["schemas"]["TransferTotals"];
        };
        NewWithdrawalPassword: {
            /** Format: password */
            qk_pwd: string;
            /** Format: password */
            qk_pwd_confirmation: string;
        };
        /** @description A bound of 0 means none. Fees are rounded half up to the centavo. */
        WithdrawalRules: {
            min?: components["schemas"]["Amount"];
            max?: components["schemas"]["Amount"];
            /** @description The general fee, in percent. */
            fee_rate?: number | string;
            /** @description A further fee, in percent, while the member owes wagering (`ml_money`). */
            mandatory_fee_rate?: number | string;
            /** @description Payouts go only to the member's own CPF. */
            own_cpf_only?: components["schemas"]["Flag"];
            /** @description The trading rules as text. */
            rules?: string[];
        };
        /** @enum {string} */
        PixKeyType: "CPF" | "CNPJ" | "PHONE" | "EMAIL" | "EVP";
        /** @description The key goes in `account`, and also in the field of its type. */
        WithdrawalRequest: {
            /** @description The holder's name. */
            name: string;
            money: components["schemas"]["SentAmount"];
            /** @description The Pix key. */
            account: string;
            member_bank_id: components["schemas"]["Id"];
            member_bank_text?: string;
            member_remark?: string;
            /** Format: password */
            qk_pwd: string;
            payment_type: components["schemas"]["PixKeyType"];
            /** @description The holder's CPF. */
            cpf_id: string;
            phone_number?: string;
            email?: string;
            cnpj?: string;
            evp?: string;
        };
        PayoutAccountFields: {
            bank?: string | null;
            account_type: components["schemas"]["PixKeyType"];
            /** @description The Pix key. */
            account_number: string;
            /** @description The holder's name. */
            account_name: string;
            /** @description The holder's CPF. */
            cpf: string;
        };
        PayoutAccount: components["schemas"]["PayoutAccountFields"] & {
            id: components["schemas"]["Id"];
        };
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
        /**
         * @description The categories are the specification's; their wire names are ours.
         * @enum {string}
         */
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
            /** @description The provider's code. */
            api_code: string;
            /** @description The provider's name. */
            api_name?: string | null;
            /** @description A list, or one text with commas. The kit has labels for hot, new and jackpot. */
            tags?: string[] | string | null;
            img_url?: string | null;
            /** @description The return to player, in percent. */
            rtp?: number | string | null;
        };
        GameList: components["schemas"]["Envelope"] & {
            data: components["schemas"]["Game"][] | (components["schemas"]["Paginator"] & {
                data: components["schemas"]["Game"][];
            });
        };
        Favorite: {
            game_id: components["schemas"]["Id"];
            member_id: components["schemas"]["Id"];
        };
        LaunchRequest: {
            api_code: string;
            gameType: components["schemas"]["GameCategory"];
            gameCode: string;
            /** @enum {integer} */
            isMobile: 0 | 1;
        };
        GameLaunched: components["schemas"]["Envelope"] & {
            game_url: string;
            game?: components["schemas"]["Game"];
        };
        Bet: {
            billNo: components["schemas"]["Id"];
            /** @description The brand. */
            api_name?: string | null;
            /** @description The game. */
            name?: string | null;
            gameType?: components["schemas"]["GameCategory"];
            betTime: components["schemas"]["Time"];
            betAmount: components["schemas"]["Amount"];
            validBetAmount?: components["schemas"]["Amount"];
            /** @description The payout. The win or loss is this less `betAmount`. */
            netAmount: components["schemas"]["Amount"];
        };
        /** @description Sums over every bet that matches the filter. */
        BetTotals: {
            sum_betAmount?: components["schemas"]["Amount"];
            sum_validBetAmount?: components["schemas"]["Amount"];
            sum_netAmount?: components["schemas"]["Amount"];
        };
        BetPage: components["schemas"]["Envelope"] & {
            data: components["schemas"]["Paginator"] & {
                data: components["schemas"]["Bet"][];
            };
            statistic?: components["schemas"]["BetTotals"];
        };
        RebateFilter: components["schemas"]["RecordFilter"] & {
            member_id: components["schemas"]["Id"];
        };
        /** @description What one day of betting gave back. */
        Rebate: {
            id: components["schemas"]["Id"];
            valid_bet?: components["schemas"]["Amount"];
            money: components["schemas"]["Amount"];
            /** @description False while the day is still adding up. True when absent. */
            is_paid?: components["schemas"]["Flag"];
            created_at: components["schemas"]["Time"];
        };
        /** @description Sums over every rebate that matches the filter. */
        RebateTotals: {
            sum_valid_bet?: components["schemas"]["Amount"];
            sum_money?: components["schemas"]["Amount"];
        };
        RebatePage: components["schemas"]["Envelope"] & {
            data: components["schemas"]["Paginator"] & {
                data: components["schemas"]["Rebate"][];
            };
            statistic?: components["schemas"]["RebateTotals"];
        };
        RebateChoice: {
            member_id: components["schemas"]["Id"];
            /** @description The rebate. */
            id: components["schemas"]["Id"];
        };
        RebateDetail: {
            api_name?: string | null;
            gameType?: components["schemas"]["GameCategory"];
            valid_bet: components["schemas"]["Amount"];
            /** @description In percent. */
            rate?: number | string;
            money: components["schemas"]["Amount"];
        };
    };
    responses: {
        /** @description A refusal or a fault. The HTTP status decides its kind first, then the body. */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Failure"];
            };
        };
        /** @description The envelope alone. */
        Done: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "status": "success",
                 *       "code": 200,
                 *       "message": ""
                 *     }
                 */
                "application/json": components["schemas"]["Envelope"];
            };
        };
    };
    parameters: {
        /**
         * @description The player's language, such as `pt`, `en` or `zh_cn`.
         * @example pt
         */
        lang: string;
        /** @description One category only. */
        gameType: components["schemas"]["GameCategory"];
        /** @description 1 on a phone. */
        isMobile: 0 | 1;
        /** @description Only games with this tag. */
        tag: string;
        /** @description One provider only. */
        api_code: string;
        /** @description Part of a game's name, in any case, with or without accents. */
        keyword: string;
        /** @description The page, from 1. */
        page: number;
        /** @description Games a page. */
        limit: number;
        /** @description The member's account. A visitor sends none. */
        name: string;
        /** @description The member's id. */
        member_id: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getCaptcha: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "multipart/form-data": Record<string, never>;
            };
        };
        responses: {
            /** @description The picture and its key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "key": "c7f1",
                     *         "img": "data:image/png;base64,AAAA"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["Captcha"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    login: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "maria01",
                 *       "password": "segredo1",
                 *       "key": "c7f1",
                 *       "captcha": "4821"
                 *     }
                 */
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description The token. A wrong password is HTTP 400. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "access_token": "t0k3n",
                     *         "token_type": "bearer"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["AccessToken"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    register: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "maria01",
                 *       "password": "segredo1",
                 *       "password_confirmation": "segredo1",
                 *       "phone": "+5511987654321",
                 *       "realname": "Maria Souza",
                 *       "key": "c7f1",
                 *       "captcha": "4821"
                 *     }
                 */
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            /** @description The token, at the top level. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "token": "t0k3n"
                     *     }
                     */
                    "application/json": components["schemas"]["Registered"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getMember: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The member. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "id": 7,
                     *         "name": "maria01",
                     *         "money": "19.99"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    logout: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            default: components["responses"]["Failure"];
        };
    };
    listPaymentCategories: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                /** @description The page's host name. */
                domain?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The categories. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "type": "pix",
                     *           "name": "Pix"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["PaymentCategory"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPaymentMethods: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The methods. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "id": 1,
                     *           "type": "pix",
                     *           "desc": "Pix",
                     *           "min": "10.00",
                     *           "max": "5000.00"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["PaymentMethod"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createDeposit: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "money": "50.00",
                 *       "payment_id": "1",
                 *       "payment_type": "pix",
                 *       "payment_desc": "Pix"
                 *     }
                 */
                "application/json": components["schemas"]["DepositRequest"];
            };
        };
        responses: {
            /** @description Where to pay. The reply has no order id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "pay_url": "https://cashier.example/pay/R0001"
                     *     }
                     */
                    "application/json": components["schemas"]["DepositStarted"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listDeposits: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "page": 1,
                 *       "limit": 20
                 *     }
                 */
                "application/json": components["schemas"]["TransferFilter"];
            };
        };
        responses: {
            /** @description A page of deposits. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "current_page": 1,
                     *         "data": [
                     *           {
                     *             "bill_no": "R0001",
                     *             "money": "19.99",
                     *             "status": 1,
                     *             "created_at": "2026-12-01 02:30:00"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TransferPage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    setWithdrawalPassword: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "qk_pwd": "482916",
                 *       "qk_pwd_confirmation": "482916"
                 *     }
                 */
                "application/json": components["schemas"]["NewWithdrawalPassword"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            default: components["responses"]["Failure"];
        };
    };
    getWithdrawalRules: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "min": "20.00",
                     *         "max": "5000.00",
                     *         "fee_rate": 1,
                     *         "mandatory_fee_rate": 5
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["WithdrawalRules"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    submitWithdrawal: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Maria Souza",
                 *       "money": "50.00",
                 *       "account": "maria@example.com",
                 *       "email": "maria@example.com",
                 *       "member_bank_id": "3",
                 *       "payment_type": "EMAIL",
                 *       "cpf_id": "00345678958",
                 *       "qk_pwd": "482916"
                 *     }
                 */
                "application/json": components["schemas"]["WithdrawalRequest"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            default: components["responses"]["Failure"];
        };
    };
    listWithdrawals: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "page": 1,
                 *       "limit": 20,
                 *       "status": 1
                 *     }
                 */
                "application/json": components["schemas"]["TransferFilter"];
            };
        };
        responses: {
            /** @description A page of withdrawals. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "current_page": 1,
                     *         "data": [
                     *           {
                     *             "bill_no": "W0001",
                     *             "money": 50,
                     *             "status": 1,
                     *             "created_at": "2026-12-01 02:30:00"
                     *           }
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TransferPage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    savePayoutAccount: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "account_type": "EMAIL",
                 *       "account_number": "maria@example.com",
                 *       "account_name": "Maria Souza",
                 *       "cpf": "00345678958"
                 *     }
                 */
                "application/json": components["schemas"]["PayoutAccountFields"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            default: components["responses"]["Failure"];
        };
    };
    listPayoutAccounts: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The accounts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "id": 3,
                     *           "account_type": "EMAIL",
                     *           "account_number": "maria@example.com",
                     *           "account_name": "Maria Souza",
                     *           "cpf": "00345678958"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["PayoutAccount"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listBankCards: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cards. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "id": 1,
                     *           "card_no": "0001 12345-6",
                     *           "owner_name": "Maria Souza"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["BankCard"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    removeBankCard: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path: {
                /** @example 1 */
                id: string;
            };
            cookie?: never;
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
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                currency: "BRL";
                /** @description One platform only. */
                platType?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One balance a platform. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "platType": "aurora",
                     *           "name": "Aurora",
                     *           "balance": "12.50"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["PlatformBalance"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    recallFunds: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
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
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                /** @description One category only. */
                gameType?: components["parameters"]["gameType"];
                /** @description 1 on a phone. */
                isMobile?: components["parameters"]["isMobile"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The providers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "api_code": "aurora",
                     *           "title": "Aurora",
                     *           "game_types": [
                     *             "slot",
                     *             "crash"
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["Provider"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listGames: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                /** @description One category only. */
                gameType?: components["parameters"]["gameType"];
                /** @description Only games with this tag. */
                tag?: components["parameters"]["tag"];
                /** @description One provider only. */
                api_code?: components["parameters"]["api_code"];
                /** @description Part of a game's name, in any case, with or without accents. */
                keyword?: components["parameters"]["keyword"];
                /** @description 1 on a phone. */
                isMobile?: components["parameters"]["isMobile"];
                /** @description The page, from 1. */
                page?: components["parameters"]["page"];
                /** @description Games a page. */
                limit?: components["parameters"]["limit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. A phone may get every match in one array. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPopularGames: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                /** @description The member's account. A visitor sends none. */
                name?: components["parameters"]["name"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "id": 12,
                     *           "gameCode": "onca",
                     *           "name": "Onça",
                     *           "gameType": "slot",
                     *           "api_code": "aurora"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["Game"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPromotedGames: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                /** @description The member's account. A visitor sends none. */
                name?: components["parameters"]["name"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "id": 12,
                     *           "gameCode": "onca",
                     *           "name": "Onça",
                     *           "gameType": "slot",
                     *           "api_code": "aurora"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["Game"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listFavoriteGames: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
                /** @description The member's id. */
                member_id: components["parameters"]["member_id"];
                /** @description The member's account. A visitor sends none. */
                name?: components["parameters"]["name"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every favourite, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "id": 12,
                     *           "gameCode": "onca",
                     *           "name": "Onça",
                     *           "gameType": "slot",
                     *           "api_code": "aurora"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["Game"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    addFavoriteGame: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game_id": "12",
                 *       "member_id": "7"
                 *     }
                 */
                "application/json": components["schemas"]["Favorite"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            default: components["responses"]["Failure"];
        };
    };
    removeFavoriteGame: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "game_id": "12",
                 *       "member_id": "7"
                 *     }
                 */
                "application/json": components["schemas"]["Favorite"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            default: components["responses"]["Failure"];
        };
    };
    launchGame: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "api_code": "aurora",
                 *       "gameType": "slot",
                 *       "gameCode": "onca",
                 *       "isMobile": 0
                 *     }
                 */
                "application/json": components["schemas"]["LaunchRequest"];
            };
        };
        responses: {
            /** @description The game's address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "game_url": "https://games.example/play/s3ss10n"
                     *     }
                     */
                    "application/json": components["schemas"]["GameLaunched"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listBets: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "page": 1,
                 *       "limit": 20,
                 *       "start_at": "2026-12-01 00:00:00"
                 *     }
                 */
                "application/json": components["schemas"]["RecordFilter"];
            };
        };
        responses: {
            /** @description A page of bets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "current_page": 1,
                     *         "data": [
                     *           {
                     *             "billNo": "B0001",
                     *             "api_name": "Aurora",
                     *             "name": "Onça",
                     *             "betTime": "2026-12-01 02:30:00",
                     *             "betAmount": "2.00",
                     *             "netAmount": "5.00"
                     *           }
                     *         ]
                     *       },
                     *       "statistic": {
                     *         "sum_betAmount": "2.00",
                     *         "sum_netAmount": "5.00"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["BetPage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listRebates: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "member_id": "7",
                 *       "page": 1,
                 *       "limit": 20
                 *     }
                 */
                "application/json": components["schemas"]["RebateFilter"];
            };
        };
        responses: {
            /** @description A page of rebates. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": {
                     *         "current_page": 1,
                     *         "data": [
                     *           {
                     *             "id": 4,
                     *             "valid_bet": 200,
                     *             "money": 1,
                     *             "created_at": "2026-12-01 00:00:00"
                     *           }
                     *         ]
                     *       },
                     *       "statistic": {
                     *         "sum_money": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["RebatePage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listRebateDetails: {
        parameters: {
            query: {
                /**
                 * @description The player's language, such as `pt`, `en` or `zh_cn`.
                 * @example pt
                 */
                lang: components["parameters"]["lang"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "member_id": "7",
                 *       "id": "4"
                 *     }
                 */
                "application/json": components["schemas"]["RebateChoice"];
            };
        };
        responses: {
            /** @description One row a provider and category. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "success",
                     *       "code": 200,
                     *       "data": [
                     *         {
                     *           "api_name": "Aurora",
                     *           "gameType": "slot",
                     *           "valid_bet": 200,
                     *           "rate": 0.5,
                     *           "money": 1
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Envelope"] & {
                        data: components["schemas"]["RebateDetail"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
