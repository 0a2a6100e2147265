import { selfExclude } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'

import { casino } from '#storybook/casino.js'
import { MessageList } from './message-list.js'

export default {
  title: 'Information/MessageList',
  component: MessageList,
  args: { kind: 'notification' },
} satisfies Meta<typeof MessageList>

type Story = StoryObj<typeof MessageList>

export const Notifications: Story = {}
export const Announcements: Story = { args: { kind: 'announcement' } }
export const Loading: Story = { parameters: casino({ hold: ['listNotifications'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listNotifications'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Restricted: Story = {
  args: { kind: 'announcement' },
  parameters: casino({ prepare: ({ client }) => selfExclude(client, { days: 90 }) }),
}
