import { useBindEmailForm, useVerifyPasswordForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { TextField } from './text-field.js'

export default {
  title: 'Forms/TextField',
  component: TextField,
  args: { label: 'E-mail' },
  render: function EmailField(args) {
    const form = useBindEmailForm()
    return (
      <form {...form.props}>
        <TextField {...args} field={form.field('email')} />
      </form>
    )
  },
} satisfies Meta<typeof TextField>

type Story = StoryObj<typeof TextField>

export const Plain: Story = {}
export const WithHint: Story = { args: { hint: 'Usamos só para avisos da conta.', optional: true } }
export const WithPrefix: Story = { args: { prefix: '@' } }
export const LongText: Story = { args: { label: LONG_TEXT, hint: LONG_TEXT } }

export const Invalid: Story = {
  args: { hint: 'Usamos só para avisos da conta.' },
  async play({ canvas, userEvent }) {
    const input = canvas.getByLabelText('E-mail')
    await userEvent.type(input, 'ana@{Enter}')
    await waitFor(() => expect(input).toBeInvalid())
    await expect(input).toHaveValue('ana@')
    await expect(input).toHaveAccessibleDescription(/e-mail.+Usamos só/i)
  },
}

export const Password: Story = {
  render: function PasswordField(args) {
    return <TextField {...args} label="Senha" field={useVerifyPasswordForm().field('password')} />
  },
  async play({ canvas, userEvent }) {
    const input = canvas.getByLabelText('Senha')
    await userEvent.type(input, 'segredo')
    await expect(input).toHaveAttribute('type', 'password')
    await userEvent.click(canvas.getByRole('button', { name: 'Mostrar senha' }))
    await expect(input).toHaveAttribute('type', 'text')
    await expect(input).toHaveValue('segredo')
  },
}
