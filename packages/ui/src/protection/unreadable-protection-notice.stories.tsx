import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { UnreadableProtectionNotice } from './unreadable-protection-notice.js'

export default {
  title: 'Protection/UnreadableProtectionNotice',
  component: UnreadableProtectionNotice,
} satisfies Meta<typeof UnreadableProtectionNotice>

type Story = StoryObj<typeof UnreadableProtectionNotice>

export const Unreadable: Story = { parameters: casino({ fail: ['getProtection'] }) }
