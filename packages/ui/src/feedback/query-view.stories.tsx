import { useDeposits } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { Amount } from '../display/amount.js'
import { EmptyState } from './empty-state.js'
import { QueryView } from './query-view.js'

export default {
  title: 'Feedback/QueryView',
  component: QueryView,
  render: function LastDeposit() {
    const deposits = useDeposits()
    return (
      <QueryView query={deposits} empty={<EmptyState title="Nenhum depósito ainda" />}>
        {({ items }) => (
          <p>
            Último depósito: <Amount value={items[0]?.amount} />
          </p>
        )}
      </QueryView>
    )
  },
} satisfies Meta<typeof QueryView>

type Story = StoryObj<typeof QueryView>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listDeposits'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listDeposits'] }) }

export const Stale: Story = {
  async play({ canvas, loaded }) {
    await canvas.findByText(/^Último depósito/)
    casinoOf({ loaded }).setFaults({ fail: ['listDeposits'] })
    window.dispatchEvent(new Event('visibilitychange'))
    await expect(await canvas.findByText(/desatualizadas/, {}, { timeout: 5000 })).toBeVisible()
  },
}

export const Retry: Story = {
  ...Failed,
  async play({ canvas, userEvent, loaded }) {
    const retry = await canvas.findByRole('button', { name: 'Tentar de novo' })
    casinoOf({ loaded }).setFaults({})
    await userEvent.click(retry)
    await expect(await canvas.findByText(/^Último depósito/)).toBeVisible()
  },
}
