import { useBindEmailForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { Form } from './form.js'
import { TextField } from './text-field.js'

export default {
  title: 'Forms/Form',
  component: Form,
  args: { submitLabel: 'Salvar', success: 'E-mail salvo.' },
  render: function EmailForm(args) {
    const form = useBindEmailForm()
    return (
      <Form {...args} form={form}>
        <TextField label="E-mail" field={form.field('email')} />
      </Form>
    )
  },
} satisfies Meta<typeof Form>

type Story = StoryObj<typeof Form>

const submit: NonNullable<Story['play']> = async ({ canvas, userEvent }) => {
  await userEvent.type(canvas.getByLabelText('E-mail'), 'ana@example.com{Enter}')
}

export const Idle: Story = {}

export const Pending: Story = {
  parameters: casino({ hold: ['updateProfile'] }),
  async play(context) {
    await submit(context)
    await context.userEvent.click(await context.canvas.findByRole('button', { name: /Aguarde/ }))
    await context.userEvent.type(context.canvas.getByLabelText('E-mail'), '{Enter}')
    await expect(casinoOf(context).calls.filter((id) => id === 'updateProfile')).toHaveLength(1)
  },
}

export const Refused: Story = {
  parameters: casino({ fail: ['updateProfile'] }),
  async play(context) {
    await submit(context)
    await expect(await context.canvas.findByRole('alert')).toHaveTextContent('recusou')
    await expect(context.canvas.getByLabelText('E-mail')).toHaveValue('ana@example.com')
  },
}

export const Succeeded: Story = {
  async play(context) {
    await submit(context)
    await expect(await context.canvas.findByRole('status')).toHaveTextContent('E-mail salvo.')
  },
}
