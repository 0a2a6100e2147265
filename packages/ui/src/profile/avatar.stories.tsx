import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Avatar } from './avatar.js'

export default {
  title: 'Profile/Avatar',
  component: Avatar,
} satisfies Meta<typeof Avatar>

type Story = StoryObj<typeof Avatar>

export const Ready: Story = {}
export const NoPicture: Story = { parameters: casino({ account: null }) }
