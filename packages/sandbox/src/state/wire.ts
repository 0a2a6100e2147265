import type { components } from '@casino/sdk'

/** The contract's schemas, by name. */
export type Wire = components['schemas']
