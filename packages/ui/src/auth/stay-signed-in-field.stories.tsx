import { useLoginForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { Form } from '../forms/form.js'
import { StaySignedInField } from './stay-signed-in-field.js'

export default {
  title: 'Auth/StaySignedInField',
  component: StaySignedInField,
  parameters: casino({ account: null }),
  render: function OwnForm(args) {
    const form = useLoginForm({ offerStaySignedIn: true })
    return (
      <Form form={form} submitLabel="Enviar">
        <StaySignedInField {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof StaySignedInField>

export const InAFormOfYourOwn: StoryObj<typeof StaySignedInField> = {}
