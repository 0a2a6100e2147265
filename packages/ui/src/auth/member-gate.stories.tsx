import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { MemberGate } from './member-gate.js'

export default {
  title: 'Auth/MemberGate',
  component: MemberGate,
  args: { children: <input aria-label="Anotação" data-part="input" /> },
} satisfies Meta<typeof MemberGate>

type Story = StoryObj<typeof MemberGate>

export const Visitor: Story = { parameters: casino({ account: null }) }

export const NextMember: Story = {
  async play({ canvas, userEvent, loaded }) {
    const { client, sandbox } = casinoOf({ loaded })
    await userEvent.type(canvas.getByRole('textbox'), 'só meu')
    client.session.setToken(sandbox.signIn('demo02'))
    await waitFor(() => expect(canvas.getByRole('textbox')).toHaveValue(''))
  },
}
