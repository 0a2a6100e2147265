import { createDeposit, getMember, listPaymentMethods } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import type { StoryCasino } from '#storybook/casino.js'
import { casino } from '#storybook/casino.js'
import { UnsettledNotice } from './unsettled-notice.js'

export default {
  title: 'Wallet/UnsettledNotice',
  component: UnsettledNotice,
  args: { kind: 'deposit' },
  parameters: casino({ prepare: loseADeposit }),
} satisfies Meta<typeof UnsettledNotice>

type Story = StoryObj<typeof UnsettledNotice>

async function loseADeposit({ client, setFaults }: StoryCasino): Promise<void> {
  const [[method]] = await Promise.all([listPaymentMethods(client), getMember(client)])
  setFaults({ lose: ['createDeposit'] })
  if (method) await Promise.allSettled([createDeposit(client, { amount: 75_00, method })])
}

export const OnAForm: Story = { args: { recordsHref: '/deposits' } }

export const BesideTheRecords: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/Pedido de R\$\s75,00/)
  },
}

export const Checked: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Já conferi' }))
    await expect(canvas.queryByRole('alert')).toBeNull()
  },
}
