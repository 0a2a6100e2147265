import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { RegisterForm } from './register-form.js'

export default {
  title: 'Auth/RegisterForm',
  component: RegisterForm,
  args: { termsHref: '/terms', privacyHref: '/privacy' },
  parameters: casino({ account: null }),
} satisfies Meta<typeof RegisterForm>

type Story = StoryObj<typeof RegisterForm>

export const Blank: Story = {}

export const EveryStep: Story = {
  args: {
    steps: { cpf: true, birthDate: true, withdrawalPassword: true, limits: true },
    inviteCode: 'AMIGO1',
    riskWarning: 'Apostar pode causar dependência e perda de dinheiro.',
  },
  async play({ canvas }) {
    await expect(canvas.getByLabelText(/Código de convite/)).toHaveValue('AMIGO1')
    await expect(canvas.getByRole('link', { name: /Termos/ })).toHaveAttribute('target', '_blank')
  },
}

export const Invalid: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.type(canvas.getByLabelText('Nome completo'), 'Ana Souza{Enter}')
    await waitFor(() => expect(canvas.getByLabelText('Celular com DDD')).toHaveFocus())
    for (const consent of canvas.getAllByRole('checkbox')) {
      await expect(consent).not.toBeChecked()
      await expect(consent).toHaveAttribute('aria-invalid', 'true')
    }
    await expect(canvas.getByLabelText('Nome completo')).toHaveValue('Ana Souza')
    await expect(canvas.queryByText('Falha no cadastro.')).toBeNull()
    await expect(casinoOf({ loaded }).calls).not.toContain('register')
  },
}

export const Refused: Story = {
  parameters: casino({ account: null, fail: ['register'] }),
  async play({ canvas, userEvent }) {
    await canvas.findByRole('img')
    for (const consent of canvas.getAllByRole('checkbox')) await userEvent.click(consent)
    await userEvent.type(canvas.getByLabelText('Nome completo'), 'Ana Souza')
    await userEvent.type(canvas.getByLabelText('Celular com DDD'), '11987654321')
    await userEvent.type(canvas.getByLabelText('Usuário'), 'anasouza')
    await userEvent.type(canvas.getByLabelText('Senha'), 'segredo')
    await userEvent.type(canvas.getByLabelText('Confirme a senha'), 'segredo')
    await userEvent.type(canvas.getByLabelText('Código de verificação'), '1234{Enter}')
    await expect(await canvas.findByText('Falha no cadastro.')).toBeVisible()
  },
}
