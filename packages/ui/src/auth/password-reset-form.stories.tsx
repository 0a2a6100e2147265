import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { PasswordResetForm } from './password-reset-form.js'

export default {
  title: 'Auth/PasswordResetForm',
  component: PasswordResetForm,
  args: { account: 'demo01', supportHref: '/support', onBack() {} },
  parameters: casino({ account: null }),
} satisfies Meta<typeof PasswordResetForm>

type Story = StoryObj<typeof PasswordResetForm>
type Context = Parameters<NonNullable<Story['play']>>[0]

async function askForCode({ canvas, userEvent, loaded }: Context): Promise<void> {
  await canvas.findByRole('img', { name: /código de verificação/ })
  const code = casinoOf({ loaded }).captcha()
  await userEvent.type(canvas.getByLabelText('Código de verificação'), `${code}{Enter}`)
}

async function choosePassword(context: Context, code?: string): Promise<void> {
  const { canvas, userEvent } = context
  await askForCode(context)
  const field = await canvas.findByLabelText('Código do e-mail')
  await userEvent.type(field, code ?? casinoOf(context).sandbox.mail()[0]?.code ?? '')
  await userEvent.type(canvas.getByLabelText('Nova senha'), 'outra senha')
  await userEvent.type(canvas.getByLabelText('Repita a nova senha'), 'outra senha{Enter}')
}

export const AskForCode: Story = {}

export const Asking: Story = {
  parameters: casino({ hold: ['requestPasswordReset'] }),
  async play(context) {
    await askForCode(context)
    await context.canvas.findByRole('button', { name: /Aguarde/ })
  },
}

export const RequestReplyLost: Story = {
  parameters: casino({ lose: ['requestPasswordReset'] }),
  async play(context) {
    await askForCode(context)
    await expect(await context.canvas.findByText(/o código pode ter sido enviado/)).toBeVisible()
  },
}

export const CodeSent: Story = {
  async play(context) {
    await askForCode(context)
    const heading = await context.canvas.findByRole('heading', { name: 'Crie uma nova senha' })
    await waitFor(() => expect(heading).toHaveFocus())
  },
}

export const WrongCode: Story = {
  async play(context) {
    await choosePassword(context, '1')
    await expect(await context.canvas.findByText(/O código está errado/)).toBeVisible()
    await expect(context.canvas.getByLabelText('Nova senha')).toHaveValue('outra senha')
  },
}

export const ResetReplyLost: Story = {
  parameters: casino({ lose: ['resetPassword'] }),
  async play(context) {
    await choosePassword(context)
    await expect(await context.canvas.findByText(/a senha pode ter sido alterada/)).toBeVisible()
  },
}

export const Changed: Story = {
  async play(context) {
    await choosePassword(context)
    await expect(await context.canvas.findByText(/Senha alterada/)).toBeVisible()
  },
}
