import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { InvitationRewardNotice } from './invitation-reward-notice.js'

export default {
  title: 'Agency/InvitationRewardNotice',
  component: InvitationRewardNotice,
  args: { href: '/invitation' },
} satisfies Meta<typeof InvitationRewardNotice>

type Story = StoryObj<typeof InvitationRewardNotice>

export const Waiting: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('status')).toHaveTextContent('100,00')
  },
}

export const NothingDue: Story = { parameters: casino({ account: 'demo02' }) }
