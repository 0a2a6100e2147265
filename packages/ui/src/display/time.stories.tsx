import type { Meta, StoryObj } from '@storybook/react-vite'
import { Time } from './time.js'

export default {
  title: 'Display/Time',
  component: Time,
  args: { value: '2026-03-14T18:30:00Z' },
} satisfies Meta<typeof Time>

type Story = StoryObj<typeof Time>

export const DateAndTime: Story = {}
export const DateOnly: Story = { args: { dateOnly: true } }
export const Unknown: Story = { args: { value: undefined } }
