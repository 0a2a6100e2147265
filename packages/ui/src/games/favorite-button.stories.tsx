import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { sampleGame } from '#storybook/stage/sample-game.js'
import { FavoriteButton } from './favorite-button.js'

export default {
  title: 'Games/FavoriteButton',
  component: FavoriteButton,
  args: { game: sampleGame },
} satisfies Meta<typeof FavoriteButton>

type Story = StoryObj<typeof FavoriteButton>

export const Ready: Story = {}

export const Pending: Story = {
  parameters: casino({ account: 'invitee01', hold: ['addFavoriteGame'] }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { pressed: false }))
    await expect(canvas.getByRole('button')).toHaveAttribute('aria-pressed', 'true')
  },
}

export const Refused: Story = {
  parameters: casino({ account: 'invitee01', fail: ['addFavoriteGame'] }),
  async play({ canvas, userEvent }) {
    const heart = await canvas.findByRole('button', { pressed: false })
    await userEvent.click(heart)
    await canvas.findByText('Não foi possível atualizar os favoritos.')
    await expect(heart).toHaveAttribute('aria-pressed', 'false')
  },
}
