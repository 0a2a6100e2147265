import { usePauseForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { CheckboxField } from './checkbox-field.js'
import { Form } from './form.js'

export default {
  title: 'Forms/CheckboxField',
  component: CheckboxField,
  args: { label: 'Entendo que a pausa não pode ser desfeita.' },
  render: function Confirmation(args) {
    const form = usePauseForm()
    return (
      <Form form={form} submitLabel="Pausar">
        <CheckboxField {...args} field={form.field('confirmed')} />
      </Form>
    )
  },
} satisfies Meta<typeof CheckboxField>

type Story = StoryObj<typeof CheckboxField>

export const Unticked: Story = {}
export const LongText: Story = { args: { label: LONG_TEXT } }

export const Invalid: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'))
    await waitFor(() => expect(canvas.getByRole('checkbox')).toHaveAccessibleDescription())
  },
}

export const Ticked: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText(/^Entendo/))
    await expect(canvas.getByRole('checkbox')).toBeChecked()
  },
}
