import { useFavoriteGames, useGames } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { GameGrid } from './game-grid.js'

export default {
  title: 'Games/GameGrid',
  component: GameGrid,
  args: { gameHref: ({ code }) => `/play/${code}` },
  render: function Catalogue(args) {
    return <GameGrid {...args} query={useGames()} />
  },
} satisfies Meta<typeof GameGrid>

type Story = StoryObj<typeof GameGrid>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listGames'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listGames'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const NextPageFails: Story = {
  async play({ canvas, userEvent, loaded }) {
    const skip = await canvas.findByRole('button', { name: 'Pular a lista de jogos' })
    casinoOf({ loaded }).setFaults({ fail: ['listGames'] })
    skip.focus()
    await userEvent.keyboard('{Enter}{Tab}{Enter}')
    await canvas.findByRole('alert')
    await expect(canvas.getAllByRole('link').length).toBeGreaterThan(0)
  },
}

export const RemovingFavorites: Story = {
  render: function Favorites(args) {
    return <GameGrid {...args} query={useFavoriteGames()} />
  },
  async play({ canvas, canvasElement, userEvent }) {
    const hearts = await canvas.findAllByRole('button', { pressed: true })
    hearts[0]?.focus()
    for (const next of [...hearts.slice(1), canvasElement.querySelector('[data-part=game-grid]')]) {
      await userEvent.keyboard('{Enter}')
      await waitFor(() => expect(next).toHaveFocus())
    }
  },
}

export const FailedWithTitle: Story = {
  args: { errorTitle: 'Os jogos não carregaram' },
  parameters: casino({ fail: ['listGames'] }),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Os jogos não carregaram')
  },
}
