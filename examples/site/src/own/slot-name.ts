import type { HomeSection } from '../brand/config.js'
import type { slotNames } from './names.js'

/** One of `slotNames`, or a place beside a home section. */
export type SlotName = (typeof slotNames)[number] | `home-${HomeSection}-${'before' | 'after'}`
