// The smallest useful app, with a way to sign in.
export { useLoginForm } from '@casino/hooks'
export * from './balance-only.js'
