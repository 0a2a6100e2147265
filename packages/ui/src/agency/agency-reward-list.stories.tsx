import type { Meta, StoryObj } from '@storybook/react-vite'

import { casino } from '#storybook/casino.js'
import { AgencyRewardList } from './agency-reward-list.js'

export default {
  title: 'Agency/AgencyRewardList',
  component: AgencyRewardList,
} satisfies Meta<typeof AgencyRewardList>

type Story = StoryObj<typeof AgencyRewardList>

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listAgencyRewards'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listAgencyRewards'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
