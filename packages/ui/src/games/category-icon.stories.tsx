import type { Meta, StoryObj } from '@storybook/react-vite'
import { CategoryIcon } from './category-icon.js'

export default {
  title: 'Games/CategoryIcon',
  component: CategoryIcon,
} satisfies Meta<typeof CategoryIcon>

type Story = StoryObj<typeof CategoryIcon>

export const Slot: Story = { args: { category: 'slot' } }
export const AllGames: Story = {}
