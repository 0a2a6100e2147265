import type { CasinoClient } from '../client/create-casino-client.js'
import type { Page } from '../client/list-page.js'
import { type ListTransfersParameters, listTransfers, type Transfer } from './transfer.js'

/** Lists a page of the member's deposits. */
export async function listDeposits(
  client: CasinoClient,
  parameters: ListTransfersParameters = {},
): Promise<Page<Transfer>> {
  return listTransfers(client, 'deposit', parameters)
}
