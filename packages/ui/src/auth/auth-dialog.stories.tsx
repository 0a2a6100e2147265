import { useAuthModal } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect } from 'react'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { AuthDialog } from './auth-dialog.js'

export default {
  title: 'Auth/AuthDialog',
  component: AuthDialog,
  args: { termsHref: '/terms', privacyHref: '/privacy' },
  parameters: casino({ account: null }),
  render: (args) => (
    <>
      <OpensLogin />
      <AuthDialog {...args} />
    </>
  ),
} satisfies Meta<typeof AuthDialog>

type Story = StoryObj<typeof AuthDialog>

function OpensLogin(): null {
  const { open } = useAuthModal()
  useEffect(() => open('login'), [open])
  return null
}

export const Login: Story = {}

export const Register: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Cadastre-se' }))
    await expect(await canvas.findByRole('dialog', { name: 'Cadastre-se' })).toBeVisible()
  },
}

export const Closes: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Fechar' }))
    await expect(canvas.queryByRole('dialog')).toBeNull()
  },
}
