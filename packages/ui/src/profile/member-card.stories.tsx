import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { MemberCard } from './member-card.js'

export default {
  title: 'Profile/MemberCard',
  component: MemberCard,
  args: { pictureHref: '/profile/picture' },
} satisfies Meta<typeof MemberCard>

type Story = StoryObj<typeof MemberCard>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['getMember'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getMember'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
export const DemoAccount: Story = { parameters: casino({ account: 'trial01' }) }
