import type { Meta, StoryObj } from '@storybook/react-vite'

import { casino } from '#storybook/casino.js'
import { OrderAssociationList } from './order-association-list.js'

export default {
  title: 'Orders/OrderAssociationList',
  component: OrderAssociationList,
} satisfies Meta<typeof OrderAssociationList>

type Story = StoryObj<typeof OrderAssociationList>

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listOrderAssociations'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listOrderAssociations'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
