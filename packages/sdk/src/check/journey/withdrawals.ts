import type { CasinoClient } from '../../client/create-casino-client.js'
import { formatAmount } from '../../values/format-amount.js'
import { shareOf } from '../../values/share-of.js'
import { estimateWithdrawal } from '../../wallet/estimate-withdrawal.js'
import { getWithdrawalRules } from '../../wallet/get-withdrawal-rules.js'
import { listPayoutAccounts } from '../../wallet/list-payout-accounts.js'
import type { PayoutAccount } from '../../wallet/payout-account.js'
import { savePayoutAccount } from '../../wallet/save-payout-account.js'
import { setWithdrawalPassword } from '../../wallet/set-withdrawal-password.js'
import { submitWithdrawal } from '../../wallet/submit-withdrawal.js'
import { learnRead } from '../learn/learn-reads.js'
import { columnOf } from '../learn/samples.js'
import { remapped } from '../learn/study.js'
import { clientOf, Halt, type Journey } from './journey.js'
import { currentMember, type Person } from './members.js'
import { changeOf, noteStatus, type Order, placeOrder } from './orders.js'
import { perform } from './perform.js'

/** One withdrawal, ready to be sent as often as needed. */
export type Payout = { amount: number; send(client: CasinoClient): Promise<void> }

/** The least that can be withdrawn, but enough for a fee to show. */
export async function leastWithdrawal(journey: Journey): Promise<number> {
  return Math.max((await getWithdrawalRules(clientOf(journey))).min ?? 0, 2000)
}

/** Sets the withdrawal password, and saves a Pix account. */
export async function addPixAccount(
  journey: Journey,
  { pin, cpf, realName }: Person,
): Promise<PayoutAccount> {
  if (
    !(await currentMember(journey)).hasWithdrawalPassword &&
    journey.draft.at('operations', 'setWithdrawalPassword') !== false
  ) {
    await perform(journey, 'setWithdrawalPassword', {
      act: (client) => setWithdrawalPassword(client, { withdrawalPassword: pin }),
    })
    if (!(await currentMember(journey)).hasWithdrawalPassword) {
      const ground =
        'which field says that the withdrawal password is set? Without it the site asks for a new one each time'
      journey.draft.put({
        path: ['operations', 'getMember', 'responseFields', 'has_qk_pwd'],
        mark: 'blank',
        ground,
      })
    }
  }
  const account = {
    holderName: realName,
    holderCpf: cpf,
    key: { type: 'cpf', value: cpf },
  } as const
  await perform(journey, 'savePayoutAccount', {
    act: (client) =>
      savePayoutAccount(client, {
        ...account,
        bank: journey.demanded.has('bank') ? 'Pix' : undefined,
      }),
  })
  journey.connection.forget()
  await learnRead(journey, 'listPayoutAccounts')
  const [saved] = await listPayoutAccounts(clientOf(journey))
  if (saved?.key.type !== 'cpf')
    throw new Halt(
      "The account was saved, but listPayoutAccounts doesn't give it. Check its fields, and the values of account_type.",
    )
  return saved
}

/** The withdrawal that the journey makes. */
export async function payoutTo(
  journey: Journey,
  account: PayoutAccount,
  { pin }: Person,
): Promise<Payout> {
  const amount = await leastWithdrawal(journey)
  return {
    amount,
    send: (client) => submitWithdrawal(client, { amount, account, withdrawalPassword: pin }),
  }
}

/** Withdraws, and checks that the balance falls by just that. */
export async function withdraw(journey: Journey, { amount, send }: Payout): Promise<Order> {
  const { balance } = await currentMember(journey)
  const { order } = await placeOrder(journey, 'withdrawal', amount, send)
  const taken = balance - (await currentMember(journey)).balance
  if (taken > amount) {
    throw new Halt(
      `${formatAmount(amount)} took ${formatAmount(taken)} from the balance. The site says that the fee comes out of the amount.`,
    )
  }
  return order
}

/** Compares the fee that was charged with the one that the site would have shown. */
export async function checkFee(journey: Journey, { amount, fee }: Order): Promise<string> {
  const { wageringOwed } = await currentMember(journey)
  const estimate = async (): Promise<number | undefined> => {
    const estimated = estimateWithdrawal({
      amount,
      wageringOwed,
      rules: await getWithdrawalRules(clientOf(journey)),
    })
    return estimated && amount - estimated.receipt
  }
  const isNear = (centavos: number | undefined): boolean =>
    Math.abs(Number(centavos) - Number(fee)) <= 1
  if (fee === undefined)
    throw new Halt("The record has no counter_fee, so the fee can't be checked.", 'skipped')
  const charged = `${formatAmount(fee)} on ${formatAmount(amount)}`
  const shown = await estimate()
  if (shown === undefined)
    throw new Halt(
      `${charged}, and no rule says so. Put the rate in the brand's wallet.withdrawalRules.`,
      'skipped',
    )

  const rate = Number(columnOf(journey, 'getWithdrawalRules', 'fee_rate')[0])
  const unit = isNear(shareOf(amount, Math.round(rate * 10_000))) ? 'fraction' : 'percent'
  const mapped = remapped(
    journey,
    ['getWithdrawalRules', 'responseFields', 'fee_rate'],
    isNear(shown) ? {} : { unit },
  )
  if (!isNear(shown) || journey.draft.at(...mapped.path))
    journey.draft.tryOut(mapped.path, mapped.value)
  const isRight = isNear(await estimate())
  journey.draft.endTrials(
    mapped.path,
    isRight ? 'the fee that a withdrawal was charged' : undefined,
  )
  if (!isRight)
    throw new Halt(`${charged} was charged, but the site would show ${formatAmount(shown)}.`)
  return `${charged}, as the site shows it.`
}

/** Has a withdrawal approved or rejected, and learns its statuses from the balance. */
export async function decide(
  journey: Journey,
  order: Order,
  task: 'approve' | 'reject',
): Promise<string> {
  const { balance } = await currentMember(journey)
  const isDone = (await journey.standIn(task, order.orderNumber, order.orderNumber)) !== undefined
  const after = isDone ? await changeOf(journey, 'withdrawal', order) : undefined
  if (!after)
    throw new Halt(`Nobody would ${task} the withdrawal, so that status stays unknown.`, 'skipped')
  // Only now is it clear that the first status waits: a server may pay out at once.
  noteStatus(journey, 'withdrawal', order, 'pending', 'a new withdrawal, before its review')
  const isRefunded = (await currentMember(journey)).balance > balance
  if (task === 'approve' && isRefunded)
    throw new Halt('The withdrawal that was to be approved came back to the balance.')
  if (task === 'reject' && after.status === 'completed' && !isRefunded)
    throw new Halt('The withdrawal that was to be rejected was paid.')
  if (task === 'approve')
    noteStatus(journey, 'withdrawal', after, 'completed', 'an approved withdrawal')
  else
    noteStatus(
      journey,
      'withdrawal',
      after,
      'failed',
      `a rejected withdrawal${isRefunded ? ', which came back to the balance' : ''}`,
    )
  return `${formatAmount(order.amount)} went from status ${order.code} to ${after.code}.`
}
