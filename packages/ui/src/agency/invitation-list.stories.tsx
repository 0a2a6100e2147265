import type { Meta, StoryObj } from '@storybook/react-vite'

import { casino } from '#storybook/casino.js'
import { InvitationList } from './invitation-list.js'

export default {
  title: 'Agency/InvitationList',
  component: InvitationList,
} satisfies Meta<typeof InvitationList>

type Story = StoryObj<typeof InvitationList>

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listInvitations'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listInvitations'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
