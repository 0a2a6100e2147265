import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { GameSearch } from './game-search.js'

export default {
  title: 'Games/GameSearch',
  component: GameSearch,
  args: { defaultText: 'ouro', gameHref: ({ code }) => `/play/${code}` },
} satisfies Meta<typeof GameSearch>

type Story = StoryObj<typeof GameSearch>

export const Ready: Story = {}
export const NamesAProvider: Story = {
  args: { defaultText: 'vagalume', providerHref: ({ code }) => `/games/${code}` },
}
export const Loading: Story = { parameters: casino({ hold: ['listGames'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listGames'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Typing: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Limpar busca' }))
    await userEvent.keyboard('tubarao')
    const [first] = await canvas.findAllByRole('link', { name: /^Tubarão/ })
    await expect(first).toBeVisible()
  },
}
