import { useResetPasswordForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Form } from '../forms/form.js'
import { PasswordResetFields } from './password-reset-fields.js'

export default {
  title: 'Auth/PasswordResetFields',
  component: PasswordResetFields,
  parameters: casino({ account: null }),
  render: function OwnForm(args) {
    const form = useResetPasswordForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <PasswordResetFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof PasswordResetFields>

export const InAFormOfYourOwn: StoryObj<typeof PasswordResetFields> = {}
