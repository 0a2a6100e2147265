import type { Meta, StoryObj } from '@storybook/react-vite'

import { casino } from '#storybook/casino.js'
import { SupportChannels } from './support-channels.js'

export default {
  title: 'Information/SupportChannels',
  component: SupportChannels,
} satisfies Meta<typeof SupportChannels>

type Story = StoryObj<typeof SupportChannels>

const email = { id: 'email', name: 'E-mail', url: 'mailto:ajuda@example.com' }

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listSupportChannels'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listSupportChannels'] }) }
export const OwnChannels: Story = { args: { channels: [email] } }
export const FailedWithFallback: Story = {
  args: { fallback: [email] },
  parameters: casino({ fail: ['listSupportChannels'] }),
}
export const LongText: Story = { parameters: casino({ longText: true }) }
