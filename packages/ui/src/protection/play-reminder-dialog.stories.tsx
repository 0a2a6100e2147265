import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { PlayReminderDialog } from './play-reminder-dialog.js'

export default {
  title: 'Protection/PlayReminderDialog',
  component: PlayReminderDialog,
  args: { reminder: { isDue: true, minutesPlayed: 75, netResult: -4250, goOn: fn(), stop: fn() } },
} satisfies Meta<typeof PlayReminderDialog>

type Story = StoryObj<typeof PlayReminderDialog>

export const Due: Story = {}

export const WithoutRecords: Story = {
  render: ({ reminder }) => <PlayReminderDialog reminder={{ ...reminder, netResult: undefined }} />,
}

export const AddingUp: Story = {
  render: ({ reminder }) => (
    <PlayReminderDialog reminder={{ ...reminder, netResult: undefined, isResultLoading: true }} />
  ),
}

export const Stopping: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(await canvas.findByRole('dialog')).toHaveTextContent(/1 h 15 min.*-R\$\s42,50/)
    await userEvent.click(canvas.getByRole('button', { name: 'Parar e sair' }))
    await expect(args.reminder.stop).toHaveBeenCalledOnce()
  },
}
