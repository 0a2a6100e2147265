import type { Meta, StoryObj } from '@storybook/react-vite'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { sampleGame } from '#storybook/stage/sample-game.js'
import { GameTile } from './game-tile.js'

export default {
  title: 'Games/GameTile',
  component: GameTile,
  args: { game: sampleGame, href: '/play' },
  decorators: [
    (Story) => (
      <div style={{ inlineSize: '10rem' }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof GameTile>

type Story = StoryObj<typeof GameTile>

export const Ready: Story = {}
export const NoPicture: Story = { args: { game: { ...sampleGame, imageUrl: undefined } } }
export const NoFavoriteButton: Story = { args: { favoriteButton: false } }
export const LongText: Story = {
  args: { game: { ...sampleGame, name: LONG_TEXT, providerName: LONG_TEXT } },
}
