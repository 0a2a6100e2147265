import { IncomingMessage, ServerResponse } from "node:http";
import { Sandbox } from "./index.js";
import '../sdk/index.js';
import "msw";
type Middleware = (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => void;
declare function createMiddleware(sandbox: Sandbox): Middleware;
type SandboxServer = {
	url: string;
	close(): Promise<void>;
};
declare function serveSandbox(sandbox: Sandbox, { port }?: { port?: number }): Promise<SandboxServer>;
export { type Middleware, type SandboxServer, createMiddleware, serveSandbox };
