import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { VerifyPasswordForm } from './verify-password-form.js'

export default {
  title: 'Security/VerifyPasswordForm',
  component: VerifyPasswordForm,
  args: { supportHref: '/support', onSuccess: fn() },
} satisfies Meta<typeof VerifyPasswordForm>

type Story = StoryObj<typeof VerifyPasswordForm>

async function submit(
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  password: string,
): Promise<void> {
  await userEvent.type(await canvas.findByLabelText('Senha de login'), password)
  await userEvent.click(canvas.getByRole('button', { name: 'Continuar' }))
}

export const Default: Story = {}

export const Verified: Story = {
  async play(context) {
    await submit(context, 'demo123')
    await waitFor(() => expect(context.args.onSuccess).toHaveBeenCalledWith('verified'))
  },
}

export const WrongPassword: Story = {
  async play(context) {
    await submit(context, 'errada')
    await waitFor(() => expect(context.canvas.getByLabelText('Senha de login')).toHaveFocus())
    await expect(context.canvas.getByLabelText('Senha de login')).toBeInvalid()
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['verifyPassword'] }),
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
