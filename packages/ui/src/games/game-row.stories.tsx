import { usePopularGames } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { GameRow } from './game-row.js'

export default {
  title: 'Games/GameRow',
  component: GameRow,
  args: { title: 'Populares', gameHref: ({ code }) => `/play/${code}` },
  render: function Popular(args) {
    return <GameRow {...args} query={usePopularGames()} />
  },
} satisfies Meta<typeof GameRow>

type Story = StoryObj<typeof GameRow>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listPopularGames'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listPopularGames'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
