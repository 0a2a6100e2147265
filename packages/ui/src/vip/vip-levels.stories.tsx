import { selfExclude } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { VipLevels } from './vip-levels.js'

export default { title: 'VIP/VipLevels', component: VipLevels } satisfies Meta<typeof VipLevels>

type Story = StoryObj<typeof VipLevels>

export const Levels: Story = {
  async play({ canvas }) {
    // The member is at level 2 of 6.
    await expect(await canvas.findAllByText('É preciso subir de nível.')).toHaveLength(4)
  },
}

export const Loading: Story = { parameters: casino({ hold: ['getVip'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getVip'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
export const Visitor: Story = { parameters: casino({ account: null }) }

export const Restricted: Story = {
  parameters: casino({ prepare: ({ client }) => selfExclude(client, { days: 90 }) }),
}
