import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { RebateList } from './rebate-list.js'

export default {
  title: 'Games/RebateList',
  component: RebateList,
} satisfies Meta<typeof RebateList>

type Story = StoryObj<typeof RebateList>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listRebates'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listRebates'] }) }

export const Details: Story = {
  async play({ canvas, userEvent }) {
    const [first] = await canvas.findAllByRole('button', { name: /^Detalhes/ })
    if (first) await userEvent.click(first)
    await expect(
      await canvas.findByRole('table', { name: 'Cashback por provedor' }),
    ).toHaveTextContent('%')
  },
}
