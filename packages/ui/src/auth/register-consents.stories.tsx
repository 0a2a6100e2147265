import { useRegisterForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Form } from '../forms/form.js'
import { RegisterConsents } from './register-consents.js'

export default {
  title: 'Auth/RegisterConsents',
  component: RegisterConsents,
  parameters: casino({ account: null }),
  args: { termsHref: '/terms', privacyHref: '/privacy' },
  render: function OwnForm(args) {
    const form = useRegisterForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <RegisterConsents {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof RegisterConsents>

export const InAFormOfYourOwn: StoryObj<typeof RegisterConsents> = {}
