import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { OrderList } from './order-list.js'

export default {
  title: 'Orders/OrderList',
  component: OrderList,
} satisfies Meta<typeof OrderList>

type Story = StoryObj<typeof OrderList>

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listOrders'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listOrders'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const ByType: Story = {
  async play({ canvas, userEvent }) {
    await expect((await canvas.findAllByRole('cell', { name: 'Depósito' })).length).toBeGreaterThan(
      0,
    )
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Tipo' }), 'Saque')
    await waitFor(() => expect(canvas.queryByRole('cell', { name: 'Depósito' })).toBeNull())
    await expect(canvas.getAllByRole('cell', { name: 'Saque' }).length).toBeGreaterThan(0)
  },
}
