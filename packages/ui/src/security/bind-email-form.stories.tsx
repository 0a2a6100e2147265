import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { BindEmailForm } from './bind-email-form.js'

export default {
  title: 'Security/BindEmailForm',
  component: BindEmailForm,
} satisfies Meta<typeof BindEmailForm>

type Story = StoryObj<typeof BindEmailForm>

async function submit(
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  email: string,
): Promise<void> {
  await userEvent.type(await canvas.findByLabelText('Senha de login'), 'demo123')
  await userEvent.click(canvas.getByRole('button', { name: 'Continuar' }))
  await waitFor(() => expect(canvas.getByRole('textbox', { name: /e-mail/i })).toHaveFocus())
  await userEvent.keyboard(`${email}{Enter}`)
}

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['getMember'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getMember'] }) }
export const NoPassword: Story = { parameters: casino({ account: 'social01' }) }

export const Bound: Story = {
  async play(context) {
    await submit(context, 'Ana@Example.com')
    await expect(await context.canvas.findByText('ana@example.com')).toBeVisible()
  },
}

export const Invalid: Story = {
  async play(context) {
    await submit(context, 'ana@')
    await expect(await context.canvas.findByText(/Informe um e-mail válido/)).toBeVisible()
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['updateProfile'] }),
  async play(context) {
    await submit(context, 'ana@example.com')
    await context.canvas.findByRole('button', { name: /Aguarde/ })
  },
}
