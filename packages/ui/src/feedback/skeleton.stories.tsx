import type { Meta, StoryObj } from '@storybook/react-vite'
import { Skeleton } from './skeleton.js'

export default {
  title: 'Feedback/Skeleton',
  component: Skeleton,
} satisfies Meta<typeof Skeleton>

type Story = StoryObj<typeof Skeleton>

export const Three: Story = {}
export const One: Story = { args: { count: 1 } }
