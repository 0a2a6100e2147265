import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { WithdrawalPasswordForm } from './withdrawal-password-form.js'

export default {
  title: 'Wallet/WithdrawalPasswordForm',
  component: WithdrawalPasswordForm,
  parameters: casino({ account: 'invitee01' }),
} satisfies Meta<typeof WithdrawalPasswordForm>

type Story = StoryObj<typeof WithdrawalPasswordForm>

function submitting(again: string, text: RegExp): NonNullable<Story['play']> {
  return async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Senha de saque'), '246810')
    await userEvent.type(canvas.getByLabelText('Confirme a senha de saque'), `${again}{Enter}`)
    await expect(await canvas.findByText(text, {}, { timeout: 5000 })).toBeInTheDocument()
  }
}

export const Blank: Story = {}
export const Mismatch: Story = { play: submitting('246811', /não coincidem/) }
export const Saved: Story = { play: submitting('246810', /Senha de saque criada/) }

export const Pending: Story = {
  parameters: casino({ hold: ['setWithdrawalPassword'] }),
  play: submitting('246810', /Aguarde/),
}
