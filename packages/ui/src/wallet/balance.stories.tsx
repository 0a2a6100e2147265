import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { Balance } from './balance.js'

export default {
  title: 'Wallet/Balance',
  component: Balance,
} satisfies Meta<typeof Balance>

type Story = StoryObj<typeof Balance>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['getMember'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getMember'] }) }

export const Stale: Story = {
  async play({ canvas, userEvent, loaded }) {
    const amount = await canvas.findByText(/^R\$/)
    casinoOf({ loaded }).setFaults({ fail: ['getMember'] })
    await userEvent.click(canvas.getByRole('button', { name: 'Atualizar saldo' }))
    await canvas.findByRole('button', { name: /desatualizado/ })
    await expect(amount).toHaveTextContent('R$')
  },
}
