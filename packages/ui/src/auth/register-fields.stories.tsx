import { useRegisterForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Form } from '../forms/form.js'
import { RegisterFields } from './register-fields.js'

export default {
  title: 'Auth/RegisterFields',
  component: RegisterFields,
  parameters: casino({ account: null }),
  render: function OwnForm(args) {
    const form = useRegisterForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <RegisterFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof RegisterFields>

export const InAFormOfYourOwn: StoryObj<typeof RegisterFields> = {}
