import { useBindEmailForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { BindEmailFields } from './bind-email-fields.js'

export default {
  title: 'Security/BindEmailFields',
  component: BindEmailFields,
  render: function OwnForm(args) {
    const form = useBindEmailForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <BindEmailFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof BindEmailFields>

export const InAFormOfYourOwn: StoryObj<typeof BindEmailFields> = {}
