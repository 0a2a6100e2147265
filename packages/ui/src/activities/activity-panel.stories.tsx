import { selfExclude } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { ActivityPanel } from './activity-panel.js'

export default {
  title: 'Activities/ActivityPanel',
  component: ActivityPanel,
  args: { activity: 'loss-relief', recordsHref: '/order-center' },
} satisfies Meta<typeof ActivityPanel>

type Story = StoryObj<typeof ActivityPanel>

const rebate = { activity: 'recharge-rebate' } as const
const wheel = { activity: 'daily-wheel' } as const
const patiently = { timeout: 10_000 }

/** Presses the first claim button, and expects the panel to say something. */
function claims(said: RegExp): Story['play'] {
  return async ({ canvas, userEvent }) => {
    const [button] = await canvas.findAllByRole('button', { name: /Resgatar|Girar/ })
    if (button) await userEvent.click(button)
    await expect(await canvas.findByText(said, {}, patiently)).toBeInTheDocument()
  }
}

export const LossRelief: Story = {}
export const FirstDeposit: Story = { args: { activity: 'first-deposit' } }
export const Invitation: Story = { args: { activity: 'invitation' } }
export const LotteryWheel: Story = { args: { activity: 'lottery-wheel' } }
export const RechargeRebate: Story = { args: rebate, play: claims(/com sucesso/) }
export const Visitor: Story = { args: wheel, parameters: casino({ account: null }) }
export const DemoAccount: Story = { args: wheel, parameters: casino({ account: 'trial01' }) }
export const Loading: Story = {
  parameters: casino({ hold: ['checkLossRelief', 'listActivityDetails'] }),
}
export const WaitingForProtection: Story = { parameters: casino({ hold: ['getProtection'] }) }
export const Empty: Story = { args: rebate, parameters: casino({ account: 'invitee01' }) }
export const Failed: Story = {
  parameters: casino({ fail: ['checkLossRelief', 'listActivityDetails'] }),
}
export const LongText: Story = { args: wheel, parameters: casino({ longText: true }) }
export const Pending: Story = {
  parameters: casino({ hold: ['claimLossRelief'] }),
  play: claims(/Aguarde/),
}
export const Claimed: Story = { play: claims(/com sucesso/) }
export const NotEligible: Story = {
  parameters: casino({ account: 'invitee01' }),
  play: claims(/não tem direito/),
}

export const LastSpin: Story = {
  args: wheel,
  async play(context) {
    await claims(/Você ganhou/)?.(context)
    await expect(context.canvas.getByRole('img', { name: /parada em/ })).toBeVisible()
    await expect(context.canvas.getByText('Você não tem mais giros.')).toBeVisible()
  },
}

export const UnclearOutcome: Story = {
  args: { activity: 'lottery-wheel' },
  parameters: casino({ lose: ['claimLotteryWheel'] }),
  async play(context) {
    await claims(/Não sabemos/)?.(context)
    const spin = context.canvas.getByRole('button', { name: 'Girar' })
    await expect(spin).toHaveAttribute('aria-disabled', 'true')
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Já conferi' }))
    await waitFor(() => expect(spin).not.toHaveAttribute('aria-disabled'))
    await expect(casinoOf(context).calls.filter((id) => id === 'claimLotteryWheel')).toHaveLength(1)
  },
}

export const Restricted: Story = {
  parameters: casino({ prepare: ({ client }) => selfExclude(client, { days: 90 }) }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/ficam suspensas/)).toBeVisible()
    await expect(canvas.queryByRole('button')).toBeNull()
  },
}
