import { usePauseForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { ChoiceField } from './choice-field.js'
import { Form } from './form.js'

const choices = [
  { value: '1', label: '24 horas', description: 'Até amanhã' },
  { value: '7', label: '7 dias', description: 'Uma semana' },
  { value: '30', label: '30 dias', description: 'Cerca de um mês' },
]

export default {
  title: 'Forms/ChoiceField',
  component: ChoiceField,
  args: { label: 'Duração da pausa', choices },
  render: function Term(args) {
    const form = usePauseForm()
    return (
      <Form form={form} submitLabel="Pausar">
        <ChoiceField {...args} field={form.field('term')} />
      </Form>
    )
  },
} satisfies Meta<typeof ChoiceField>

type Story = StoryObj<typeof ChoiceField>

export const Cards: Story = {}
export const Chips: Story = {
  args: { layout: 'chips', choices: choices.map(({ value, label }) => ({ value, label })) },
}
export const LongText: Story = {
  args: { label: LONG_TEXT, choices: [{ value: '1', label: LONG_TEXT, description: LONG_TEXT }] },
}

export const Invalid: Story = {
  async play({ canvas, userEvent }) {
    const first = canvas.getByRole('radio', { name: /^24 horas/ })
    await userEvent.click(canvas.getByRole('button'))
    await waitFor(() => expect(first).toHaveFocus())
    await expect(first).toHaveAccessibleDescription()
  },
}

export const ChosenByKeyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab()
    await userEvent.keyboard('{ArrowDown}')
    await expect(canvas.getByRole('radio', { checked: true })).toHaveAccessibleName(/^7 dias/)
  },
}
