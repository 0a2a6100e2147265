import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { ReminderSettings } from './reminder-settings.js'

export default { title: 'Protection/ReminderSettings', component: ReminderSettings } satisfies Meta<
  typeof ReminderSettings
>

type Story = StoryObj<typeof ReminderSettings>

export const Hourly: Story = {}
export const Off: Story = { args: { defaultMinutes: false } }

export const Choosing: Story = {
  async play({ canvas, userEvent }) {
    const select = await canvas.findByRole('combobox')
    await waitFor(() => expect(select).toBeEnabled())
    await userEvent.selectOptions(select, '15')
    await expect(select).toHaveDisplayValue('15 min')
  },
}
