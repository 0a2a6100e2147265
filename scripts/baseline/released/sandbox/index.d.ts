import { components } from '../sdk/index.js';
import { HttpHandler } from "msw";
type Wire = components["schemas"];
type Provider = {
	code: string;
	name: string;
};
type Game = {
	id: number;
	code: string;
	name: string;
	category: Wire["GameCategory"];
	provider: Provider;
	tags: string[];
	rtp: number;
};
type BonusSource = "first-deposit" | "daily-wheel" | "invitation" | "daily-relief" | "recharge-rebate" | "lottery-wheel" | "deposit-tier" | "betting-rebate" | "vip" | "agency";
type Invitee = {
	id: number;
	account: string;
	relation: "direct" | "indirect";
	action: "invitation" | "recharge" | "betting";
};
type Entry = {
	id: number;
	kind: "deposit" | "withdrawal" | "refund" | "bet" | "win" | "bonus" | "platform-transfer";
	amount: number;
	at: number;
	orderNumber?: string;
	source?: BonusSource;
	basis?: number;
	invitee?: Invitee;
};
type Deposit = {
	orderNumber: string;
	amount: number;
	method: string;
	status: "pending" | "completed" | "failed" | "expired" | "cancelled";
	at: number;
	settledAt?: number;
};
type Withdrawal = Deposit & {
	generalFee: number;
	mandatoryFee: number;
	destination?: {
		accountId: number | string;
		key: string;
		holder: string;
	};
};
type Bet = {
	orderNumber: string;
	game: Game;
	stake: number;
	payout: number;
	roll: number;
	rebateRate: number;
	at: number;
};
type Mail = {
	id: number;
	account: string;
	to: string;
	subject: string;
	text: string;
	code: string;
	sentAt: string;
};
type Clock = {
	now(): Date;
	set(time: string | Date): void;
	advance(ms: number): void;
};
declare const scenarioNames: readonly [
	"new-member",
	"vip",
	"empty-lists",
	"slow",
	"expired",
	"forced-offline",
	"rate-limited",
	"maintenance",
	"region-blocked",
	"lost-reply",
	"rotating-tokens"
];
type Scenario = (typeof scenarioNames)[number];
type Scenarios = {
	get(account?: string): Scenario[];
	set(names: readonly Scenario[], account?: string): void;
};
type SandboxOptions = {
	seed?: number | string;
	now?: string | Date;
	games?: number;
	records?: number;
	scenarios?: readonly Scenario[];
	inline?: boolean;
	returnUrl?: string;
	ownCpfOnly?: boolean;
};
type Decision = "approve" | "refuse";
type Ledger = {
	balance: number;
	atPlatforms: number;
	entries: Entry[];
	deposits: Deposit[];
	withdrawals: Withdrawal[];
	bets: Bet[];
};
type Round = {
	account?: string;
	stake?: number;
	outcome?: "win" | "loss";
};
type PendingOrder = {
	account: string;
	orderNumber: string;
	amount: number;
	method: string;
	createdAt: string;
};
type Control<Input, Output> = {
	input: Input;
	output: Output;
};
type Nothing = Record<string, never>;
type ScenarioList = {
	scenarios: Scenario[];
	available: Scenario[];
};
type Settlement = Control<{
	orderNumber: string;
	decision: Decision;
}, Nothing>;
type Controls = {
	"POST /__sandbox/sign-in": Control<{ account?: string }, { token: string }>;
	"POST /__sandbox/members": Control<Nothing, {
		account: string;
		token: string;
	}>;
	"POST /__sandbox/rotate-token": Control<{ token: string }, Nothing>;
	"GET /__sandbox/captcha": Control<{ key?: string }, { code: string }>;
	"GET /__sandbox/scenarios": Control<{ account?: string }, ScenarioList>;
	"POST /__sandbox/scenarios": Control<{
		scenarios: Scenario[];
		account?: string;
	}, ScenarioList>;
	"GET /__sandbox/clock": Control<Nothing, { now: string }>;
	"POST /__sandbox/clock": Control<{
		now?: string;
		advanceMs?: number;
	}, { now: string }>;
	"GET /__sandbox/pending": Control<Nothing, {
		deposits: PendingOrder[];
		withdrawals: PendingOrder[];
	}>;
	"POST /__sandbox/settle-deposit": Settlement;
	"POST /__sandbox/pay-pix-code": Control<{ code: string }, Nothing>;
	"POST /__sandbox/settle-withdrawal": Settlement;
	"GET /__sandbox/ledger": Control<{ account?: string }, Ledger>;
	"GET /__sandbox/mail": Control<{ account?: string }, { mail: Mail[] }>;
	"POST /__sandbox/play": Control<Round, Bet>;
	"POST /__sandbox/reset": Control<Nothing, Nothing>;
};
type Sandbox = {
	fetch: typeof fetch;
	readonly handlers: HttpHandler[];
	readonly clock: Clock;
	readonly scenarios: Scenarios;
	signIn(account?: string): string;
	addMember(): {
		account: string;
		token: string;
	};
	rotateToken(token: string): void;
	solveCaptcha(key: string): string;
	ledger(account?: string): Ledger;
	mail(account?: string): Mail[];
	settleDeposit(orderNumber: string, decision: Decision): void;
	payPixCode(code: string): void;
	settleWithdrawal(orderNumber: string, decision: Decision): void;
	playRound(round?: Round): Bet;
	reset(): void;
};
declare function createSandbox(options?: SandboxOptions): Sandbox;
export {
	type Controls,
	type Decision,
	type Ledger,
	type Mail,
	type PendingOrder,
	type Round,
	type Sandbox,
	type SandboxOptions,
	type Scenario,
	createSandbox,
	scenarioNames
};
