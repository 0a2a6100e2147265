import { useSubordinateForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { SubordinateFields } from './subordinate-fields.js'

export default {
  title: 'Agency/SubordinateFields',
  component: SubordinateFields,
  render: function OwnForm(args) {
    const form = useSubordinateForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <SubordinateFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof SubordinateFields>

export const InAFormOfYourOwn: StoryObj<typeof SubordinateFields> = {}
