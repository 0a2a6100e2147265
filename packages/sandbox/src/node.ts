export { createMiddleware, type Middleware } from './node/middleware.js'
export { type SandboxServer, serveSandbox } from './node/serve-sandbox.js'
