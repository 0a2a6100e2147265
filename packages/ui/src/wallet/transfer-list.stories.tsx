import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { TransferList } from './transfer-list.js'

export default {
  title: 'Wallet/TransferList',
  component: TransferList,
  args: { kind: 'deposit' },
} satisfies Meta<typeof TransferList>

type Story = StoryObj<typeof TransferList>

export const Deposits: Story = {}
export const Withdrawals: Story = { args: { kind: 'withdrawal' } }
export const Loading: Story = { parameters: casino({ hold: ['listDeposits'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listDeposits'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Details: Story = {
  async play({ canvas, userEvent }) {
    const [first] = await canvas.findAllByRole('button', { name: /^Detalhes/ })
    if (first) await userEvent.click(first)
    await expect(await canvas.findByRole('dialog')).toHaveTextContent('Valor')
  },
}
