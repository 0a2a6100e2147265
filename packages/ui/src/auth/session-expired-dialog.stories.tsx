import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { Balance } from '../wallet/balance.js'
import { SessionExpiredDialog } from './session-expired-dialog.js'

export default {
  title: 'Auth/SessionExpiredDialog',
  component: SessionExpiredDialog,
  parameters: casino({ scenarios: ['expired'] }),
  render: (args) => (
    <>
      <SessionExpiredDialog {...args} />
      <Balance />
    </>
  ),
} satisfies Meta<typeof SessionExpiredDialog>

type Story = StoryObj<typeof SessionExpiredDialog>

export const Expired: Story = {}

export const Cancelled: Story = {
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('dialog')).toHaveTextContent('Sua sessão expirou')
    await userEvent.click(canvas.getByRole('button', { name: 'Cancelar' }))
    await expect(canvas.queryByRole('dialog')).toBeNull()
  },
}
