'use client'

import {
  type CasinoClient,
  formatPixKey,
  listPayoutAccounts,
  type SavePayoutAccountParameters,
  savePayoutAccount,
  withMember,
} from '@casino/sdk'
import { forgetDraftField } from '../forms/use-draft.js'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'
import { preferAccount } from './preferred-account.js'

async function action(
  client: CasinoClient,
  parameters: SavePayoutAccountParameters,
): Promise<void> {
  return withMember(client, async ({ id: memberId }) => {
    await savePayoutAccount(client, parameters)
    forgetDraftField(client.session, { name: 'withdrawal', memberId }, 'account')
    // The reply need not name the new account, so it is found by its key.
    const accounts = await listPayoutAccounts(client).catch(() => [])
    const saved = accounts.find(({ key }) => formatPixKey(key) === formatPixKey(parameters.key))
    preferAccount(client, memberId, saved?.id ?? '')
  })
}

/** Saves a Pix payout account, which the withdrawal form then selects. */
export function useSavePayoutAccount({
  mutation,
}: MutationParameter<void, SavePayoutAccountParameters> = {}): CasinoMutationResult<
  SavePayoutAccountParameters,
  void
> {
  return useCasinoMutation(
    { name: 'savePayoutAccount', effect: 'write', reloads: ['payoutAccounts'], action },
    mutation,
  )
}
