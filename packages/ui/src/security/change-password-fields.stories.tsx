import { useChangePasswordForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { ChangePasswordFields } from './change-password-fields.js'

export default {
  title: 'Security/ChangePasswordFields',
  component: ChangePasswordFields,
  render: function OwnForm(args) {
    const form = useChangePasswordForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <ChangePasswordFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof ChangePasswordFields>

export const InAFormOfYourOwn: StoryObj<typeof ChangePasswordFields> = {}
