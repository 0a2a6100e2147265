import type { Meta, StoryObj } from '@storybook/react-vite'

import { casino } from '#storybook/casino.js'
import { FeeList } from './fee-list.js'

export default {
  title: 'Orders/FeeList',
  component: FeeList,
} satisfies Meta<typeof FeeList>

type Story = StoryObj<typeof FeeList>

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listFees'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listFees'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
