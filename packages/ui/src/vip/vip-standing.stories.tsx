import { selfExclude } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { VipStanding } from './vip-standing.js'

export default { title: 'VIP/VipStanding', component: VipStanding } satisfies Meta<
  typeof VipStanding
>

type Story = StoryObj<typeof VipStanding>

export const Progress: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText(/Próximo nível/)).toHaveTextContent('3')
    await expect(canvas.getAllByRole('progressbar')).toHaveLength(2)
  },
}

export const NewMember: Story = { parameters: casino({ account: 'invitee01' }) }
export const Loading: Story = { parameters: casino({ hold: ['getVip'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getVip'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Restricted: Story = {
  parameters: casino({ prepare: ({ client }) => selfExclude(client, { days: 90 }) }),
}
