import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { GameFilters } from './game-filters.js'

export default {
  title: 'Games/GameFilters',
  component: GameFilters,
  args: { filter: { category: 'slot' }, onFilterChange: fn() },
} satisfies Meta<typeof GameFilters>

type Story = StoryObj<typeof GameFilters>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listProviders'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listProviders'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Pick: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText('Destaque'), 'new')
    await expect(args.onFilterChange).toHaveBeenCalledWith({ category: 'slot', tag: 'new' })
  },
}
