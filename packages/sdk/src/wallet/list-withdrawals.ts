import type { CasinoClient } from '../client/create-casino-client.js'
import type { Page } from '../client/list-page.js'
import { type ListTransfersParameters, listTransfers, type Transfer } from './transfer.js'

/** Lists a page of the member's withdrawals. */
export async function listWithdrawals(
  client: CasinoClient,
  parameters: ListTransfersParameters = {},
): Promise<Page<Transfer>> {
  return listTransfers(client, 'withdrawal', parameters)
}
