import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { StatementView } from './statement-view.js'

export default {
  title: 'Protection/StatementView',
  component: StatementView,
  args: { period: { days: 30 } },
} satisfies Meta<typeof StatementView>

type Story = StoryObj<typeof StatementView>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listBets'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listBets'] }) }

export const WithoutBonuses: Story = { parameters: casino({ fail: ['listOrders'] }) }

export const Incomplete: Story = {
  // The sandbox's extra records are 95 days old.
  args: { period: { days: 120, maxPages: 1 } },
  parameters: casino({ sandbox: { records: 600 } }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/Os valores estão incompletos/)).toBeVisible()
  },
}

export const AsTable: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Ver em tabela'))
    await expect(canvas.getByRole('table')).toHaveTextContent('R$')
  },
}
