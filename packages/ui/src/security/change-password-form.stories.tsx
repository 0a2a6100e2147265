import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { ChangePasswordForm } from './change-password-form.js'

export default {
  title: 'Security/ChangePasswordForm',
  component: ChangePasswordForm,
  args: { supportHref: '/support' },
} satisfies Meta<typeof ChangePasswordForm>

type Story = StoryObj<typeof ChangePasswordForm>

async function submit(
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  current: string,
): Promise<void> {
  await userEvent.type(await canvas.findByLabelText('Senha atual'), current)
  await userEvent.type(await canvas.findByLabelText('Nova senha'), 'outra senha')
  await userEvent.type(await canvas.findByLabelText('Repita a nova senha'), 'outra senha')
  await userEvent.click(canvas.getByRole('button', { name: 'Alterar senha de login' }))
}

export const Default: Story = {}

export const Changed: Story = {
  async play(context) {
    await submit(context, 'demo123')
    await expect(await context.canvas.findByText('Senha alterada.')).toBeVisible()
  },
}

export const WrongPassword: Story = {
  async play(context) {
    await submit(context, '000000')
    await waitFor(() => expect(context.canvas.getByLabelText('Senha atual')).toHaveFocus())
    await expect(context.canvas.getByLabelText('Senha atual')).toBeInvalid()
  },
}

export const ReplyLost: Story = {
  parameters: casino({ lose: ['changePassword', 'verifyPassword'] }),
  async play(context) {
    await submit(context, 'demo123')
    await expect(await context.canvas.findByText(/a senha pode ter sido alterada/)).toBeVisible()
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['changePassword'] }),
  async play(context) {
    await submit(context, 'demo123')
    await context.canvas.findByRole('button', { name: /Aguarde/ })
  },
}

export const NoPassword: Story = {
  parameters: casino({ account: 'social01' }),
  async play({ canvas }) {
    await expect(await canvas.findByRole('link', { name: 'Falar com o suporte' })).toHaveAttribute(
      'href',
      '/support',
    )
  },
}
