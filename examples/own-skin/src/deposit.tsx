import { useDepositForm, useDeposits, useFormat, useStartedDeposit } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Blank, Coupon } from './coupon.js'
import { Loaded } from './loaded.js'
import { Records } from './records.js'
import { Story } from './story.js'

const presets = [2000, 5000, 10_000]

const outcomes = {
  waiting: 'aguarda o pagamento',
  'timed-out': 'ainda não foi confirmado',
  completed: 'foi confirmado',
  failed: 'foi recusado',
}

/** The deposit form, how the last deposit ended, and the records. The cashier returns here. */
export function Deposit(): ReactElement {
  const form = useDepositForm()
  const deposits = useDeposits()
  const { status, deposit } = useStartedDeposit()
  const format = useFormat()

  return (
    <Story kicker="Economia" title="Deposite na sua conta">
      <p role="status" className="mb-6 text-xl font-semibold empty:sr-only">
        {deposit.data &&
          status &&
          status !== 'none' &&
          `Seu depósito de ${format.amount(deposit.data.amount)} ${outcomes[status]}.`}
      </p>
      <div className="grid grid-cols-1 items-start gap-10 md:grid-cols-2">
        <Coupon form={form} action="Depositar">
          <Loaded query={form.methods}>
            {(methods) => (
              <Blank
                label="Forma de pagamento"
                field={form.field('method')}
                options={methods.map(({ id, name }) => [id, name])}
              />
            )}
          </Loaded>
          <Blank label="Valor em reais" field={form.field('amount')} />
          <div className="grid grid-cols-3 gap-2">
            {presets.map((amount) => (
              <button
                key={amount}
                type="button"
                className="button-quiet px-0"
                onClick={() => form.setAmount(amount)}
              >
                {format.amount(amount)}
              </button>
            ))}
          </div>
        </Coupon>
        <Records title="Últimos depósitos" query={deposits} unsettled={form.unsettled} />
      </div>
    </Story>
  )
}
