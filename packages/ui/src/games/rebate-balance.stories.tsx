import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { RebateBalance } from './rebate-balance.js'

export default { title: 'Games/RebateBalance', component: RebateBalance } satisfies Meta<
  typeof RebateBalance
>

type Story = StoryObj<typeof RebateBalance>

function claims(said: RegExp): Story['play'] {
  return async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: /Transferir/ }))
    await expect(await canvas.findByText(said, {}, { timeout: 10_000 })).toBeInTheDocument()
  }
}

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['getMember'] }) }
export const Empty: Story = { parameters: casino({ account: 'invitee01' }) }
export const Failed: Story = { parameters: casino({ fail: ['getMember'] }) }
export const Pending: Story = {
  parameters: casino({ hold: ['claimRebateBalance'] }),
  play: claims(/Aguarde/),
}
export const Claimed: Story = { play: claims(/Você recebeu/) }
export const UnclearOutcome: Story = {
  parameters: casino({ lose: ['claimRebateBalance'] }),
  play: claims(/Não sabemos/),
}
