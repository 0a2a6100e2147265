import { useLoginForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Form } from '../forms/form.js'
import { CaptchaField } from './captcha-field.js'

export default {
  title: 'Auth/CaptchaField',
  component: CaptchaField,
  parameters: casino({ account: null }),
  render: function OwnForm(args) {
    const form = useLoginForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <CaptchaField {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof CaptchaField>

export const InAFormOfYourOwn: StoryObj<typeof CaptchaField> = {}
