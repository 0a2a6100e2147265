import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { type PixKeyType, pixKeyTypes } from '../values/parse-pix-key.js'
import { list } from '../wire/list.js'
import { model } from '../wire/model.js'
import { reader } from '../wire/reader.js'
import { id, text } from '../wire/scalars.js'
import type { PayoutAccount } from './payout-account.js'

const keyType = reader<PixKeyType, string>('a Pix key type', (input) =>
  pixKeyTypes.find((type) => type === String(input).toLowerCase()),
)

const reply = list(
  model(
    'PayoutAccount',
    { id, account_name: id, cpf: id, account_type: keyType, account_number: id, bank: text },
    (wire): PayoutAccount => ({
      id: wire.id,
      holderName: wire.account_name,
      holderCpf: wire.cpf,
      key: { type: wire.account_type, value: wire.account_number },
      bank: wire.bank,
    }),
  ),
)

/** Lists the member's Pix payout accounts. */
export async function listPayoutAccounts(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<PayoutAccount[]> {
  return call(client, operations.listPayoutAccounts, { reply, signal })
}
