import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { UnreadCount } from './unread-count.js'

export default { title: 'Information/UnreadCount', component: UnreadCount } satisfies Meta<
  typeof UnreadCount
>

type Story = StoryObj<typeof UnreadCount>

export const Unread: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('img', { name: /^Não lidas: \d+/ })).toBeVisible()
  },
}

export const None: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
