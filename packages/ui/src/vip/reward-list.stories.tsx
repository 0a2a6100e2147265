import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { RewardList } from './reward-list.js'

export default {
  title: 'VIP/RewardList',
  component: RewardList,
  args: { kind: 'vip' },
} satisfies Meta<typeof RewardList>

type Story = StoryObj<typeof RewardList>

export const VipRewards: Story = {
  async play({ canvas }) {
    await expect(await canvas.findAllByText('Bônus de nível')).toHaveLength(2)
  },
}

export const Relief: Story = { args: { kind: 'relief' } }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Loading: Story = { parameters: casino({ hold: ['listVipRewards'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listVipRewards'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
