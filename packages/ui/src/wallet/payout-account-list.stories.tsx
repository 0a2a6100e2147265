import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { PayoutAccountList } from './payout-account-list.js'

export default {
  title: 'Wallet/PayoutAccountList',
  component: PayoutAccountList,
} satisfies Meta<typeof PayoutAccountList>

type Story = StoryObj<typeof PayoutAccountList>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listPayoutAccounts'] }) }
export const Empty: Story = { parameters: casino({ account: 'invitee01' }) }
export const Failed: Story = { parameters: casino({ fail: ['listPayoutAccounts'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Removed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Remover/ }))
    await userEvent.click(canvas.getByRole('button', { name: 'Sim, remover' }))
    await expect(await canvas.findByText('Nenhuma chave Pix')).toBeVisible()
  },
}
