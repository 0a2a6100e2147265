import type { Meta, StoryObj } from '@storybook/react-vite'
import { CategoryNav } from './category-nav.js'

export default {
  title: 'Games/CategoryNav',
  component: CategoryNav,
  args: { categoryHref: (category) => `/games/${category ?? ''}` },
} satisfies Meta<typeof CategoryNav>

type Story = StoryObj<typeof CategoryNav>

export const AllGames: Story = {}
export const Crash: Story = { args: { category: 'crash' } }
