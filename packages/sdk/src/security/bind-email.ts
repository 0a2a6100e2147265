import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import { updateProfile } from '../profile/update-profile.js'

/** Parameters of `bindEmail`. */
export type BindEmailParameters = ActionOptions & { email: string }

/** Binds an e-mail address to the account. On the wire it is the `updateProfile` operation. */
export async function bindEmail(
  client: CasinoClient,
  { email, signal }: BindEmailParameters,
): Promise<void> {
  return updateProfile(client, { email, signal })
}
