import { useLoginForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Form } from '../forms/form.js'
import { LoginFields } from './login-fields.js'

export default {
  title: 'Auth/LoginFields',
  component: LoginFields,
  parameters: casino({ account: null }),
  render: function OwnForm(args) {
    const form = useLoginForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <LoginFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof LoginFields>

export const InAFormOfYourOwn: StoryObj<typeof LoginFields> = {}
