import { createSafeStorage } from '@casino/sdk'

/** Where the first release kept a player's choices, whatever the client's storage. It is only read. */
export const earlierStorage = /* @__PURE__ */ createSafeStorage(() => window.localStorage)
