export type {
  CasinoAdapter,
  FieldMapping,
  OperationOverride,
  OperationOverrides,
  StatusMeanings,
} from './adapter.js'
export { hasOperation } from './dialect.js'
