import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { ChangeWithdrawalPasswordForm } from './change-withdrawal-password-form.js'

export default {
  title: 'Security/ChangeWithdrawalPasswordForm',
  component: ChangeWithdrawalPasswordForm,
  args: { setPasswordHref: '/set' },
} satisfies Meta<typeof ChangeWithdrawalPasswordForm>

type Story = StoryObj<typeof ChangeWithdrawalPasswordForm>

async function submit(
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  current: string,
): Promise<void> {
  await userEvent.type(await canvas.findByLabelText('Senha atual'), current)
  await userEvent.type(await canvas.findByLabelText('Nova senha'), '246810')
  await userEvent.type(await canvas.findByLabelText('Repita a nova senha'), '246810')
  await userEvent.click(canvas.getByRole('button', { name: 'Alterar senha de saque' }))
}

export const Default: Story = {}

export const Changed: Story = {
  async play(context) {
    await submit(context, '123456')
    await expect(await context.canvas.findByText('Senha de saque alterada.')).toBeVisible()
  },
}

export const WrongPassword: Story = {
  async play(context) {
    await submit(context, '000000')
    await waitFor(() => expect(context.canvas.getByLabelText('Senha atual')).toHaveFocus())
    await expect(context.canvas.getByLabelText('Senha atual')).toBeInvalid()
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['changeWithdrawalPassword'] }),
  async play(context) {
    await submit(context, '123456')
    await context.canvas.findByRole('button', { name: /Aguarde/ })
  },
}

export const NotSetYet: Story = {
  parameters: casino({ scenarios: ['new-member'] }),
  async play({ canvas }) {
    await expect(await canvas.findByRole('link', { name: 'Criar senha de saque' })).toHaveAttribute(
      'href',
      '/set',
    )
  },
}
