import { createSafeStorage } from '@casino/sdk'

/** Local storage, or memory where that is blocked. */
export const lastingStorage = createSafeStorage(() => window.localStorage)
