import type { CasinoClient } from '../casino-client.js'
import { defineStoredValue } from '../storage/stored-value.js'
import { inBackground, wait } from '../wait.js'
import type { SignIn } from './session.js'
import { tabLocks } from './tab-locks.js'
import { fingerprint } from './token-store.js'

/** How long another tab's reply, with the next token, may take to be passed on. */
export const OTHER_TAB_MS = 2000

// A tab that is closed during a renewal leaves its claim behind.
const CLAIM_LASTS_MS = 25_000
const POLL_MS = 100

/** Which token a tab is renewing, by its fingerprint, and since when. */
const claim = /* @__PURE__ */ defineStoredValue('casino.renewing', 1, {
  parse: (input) => ({ token: String(Object(input).token), at: Number(Object(input).at) }),
})

function isClaimed({ deviceStorage }: CasinoClient, token: string): boolean {
  const found = claim.read(deviceStorage)
  return found?.token === fingerprint(token) && Math.abs(Date.now() - found.at) < CLAIM_LASTS_MS
}

/** Whether this tab or another is renewing the sign-in's token now. */
export function isBeingRenewed(client: CasinoClient, { renewal, token }: SignIn): boolean {
  return renewal !== undefined || (token !== null && isClaimed(client, token))
}

/** Resolves when no tab is renewing the sign-in's token any more. */
export async function untilRenewed(client: CasinoClient, signIn: SignIn): Promise<void> {
  while (isBeingRenewed(client, signIn)) {
    await (signIn.renewal?.catch(() => {}) ?? wait(POLL_MS))
    client._internal.catchUp()
  }
}

/**
 * Runs `renew`, unless another tab is renewing the same token or has just done so. A claim in
 * storage tells other tabs to wait. Storage updates reach them with a delay, so a Web Lock decides
 * between two tabs that start at once.
 */
export function renewAlone(
  client: CasinoClient,
  signIn: SignIn,
  renew: () => Promise<void>,
): Promise<void> {
  const { deviceStorage, _internal } = client
  const token = signIn.token ?? ''

  async function claimAndRenew(): Promise<void> {
    _internal.catchUp()
    if (signIn.token !== token || isClaimed(client, token)) return
    claim.write(deviceStorage, { token: fingerprint(token), at: Date.now() })
    try {
      await renew()
    } finally {
      if (isClaimed(client, token)) claim.write(deviceStorage, undefined)
    }
  }

  const locks = tabLocks()
  if (!locks) return claimAndRenew()
  return new Promise((resolve, reject) => {
    locks
      .request(`casino renew ${fingerprint(token)}`, { ifAvailable: true }, async (lock) => {
        if (!lock) return resolve()
        await claimAndRenew().then(resolve, reject)
        // Hold the old token's lock until the other tabs have heard of the new one.
        if (signIn.token !== token) {
          await new Promise((done) => inBackground(setTimeout(done, OTHER_TAB_MS)))
        }
      })
      // A browser that blocks storage refuses locks too.
      .catch(() => claimAndRenew().then(resolve, reject))
  })
}
