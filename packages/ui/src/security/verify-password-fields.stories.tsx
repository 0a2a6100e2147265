import { useVerifyPasswordForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { VerifyPasswordFields } from './verify-password-fields.js'

export default {
  title: 'Security/VerifyPasswordFields',
  component: VerifyPasswordFields,
  render: function OwnForm(args) {
    const form = useVerifyPasswordForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <VerifyPasswordFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof VerifyPasswordFields>

export const InAFormOfYourOwn: StoryObj<typeof VerifyPasswordFields> = {}
