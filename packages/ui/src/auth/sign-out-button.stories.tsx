import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casinoOf } from '#storybook/casino.js'
import { SignOutButton } from './sign-out-button.js'

export default {
  title: 'Auth/SignOutButton',
  component: SignOutButton,
} satisfies Meta<typeof SignOutButton>

type Story = StoryObj<typeof SignOutButton>

export const Default: Story = {}

export const SignsOut: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Sair' }))
    await waitFor(() => expect(casinoOf({ loaded }).client.session.getToken()).toBeNull())
  },
}
