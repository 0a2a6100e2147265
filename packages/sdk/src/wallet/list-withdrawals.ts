import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import type { Page } from '../wire/list.js'
import { type ListTransfersParameters, listTransfers, type Transfer } from './transfer.js'

/** Lists a page of the member's withdrawals. */
export async function listWithdrawals(
  client: CasinoClient,
  parameters: ListTransfersParameters = {},
): Promise<Page<Transfer>> {
  return listTransfers(client, operations.listWithdrawals, parameters)
}
