import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { IdleDialog } from './idle-dialog.js'

export default {
  title: 'Protection/IdleDialog',
  component: IdleDialog,
  args: { idle: { isWarning: true, signsOutAt: Date.now() + 60_000, stay: fn(), signOut: fn() } },
} satisfies Meta<typeof IdleDialog>

type Story = StoryObj<typeof IdleDialog>

export const Warning: Story = {}

export const Staying: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Continuar conectado' }))
    await expect(args.idle.stay).toHaveBeenCalledOnce()
  },
}
