import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { AnnouncementDialog } from './announcement-dialog.js'

export default {
  title: 'Information/AnnouncementDialog',
  component: AnnouncementDialog,
} satisfies Meta<typeof AnnouncementDialog>

type Story = StoryObj<typeof AnnouncementDialog>

export const Default: Story = {}
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Read: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Aqui o dinheiro é de brincadeira'))
    await expect(await canvas.findByText('ambiente de teste')).toBeVisible()
  },
}

export const Closed: Story = {
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('dialog')).not.toHaveFocus()
    await expect(canvas.getByRole('checkbox')).not.toBeChecked()
    await userEvent.click(canvas.getByRole('button', { name: 'Fechar' }))
    await expect(canvas.queryByRole('dialog')).toBeNull()
  },
}
