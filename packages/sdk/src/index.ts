export type { components, operations, paths } from './generated/contract.js'
