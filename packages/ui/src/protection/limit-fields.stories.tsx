import { useLimitForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { LimitFields } from './limit-fields.js'

export default {
  title: 'Protection/LimitFields',
  component: LimitFields,
  render: function OwnForm(args) {
    const form = useLimitForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <LimitFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof LimitFields>

export const InAFormOfYourOwn: StoryObj<typeof LimitFields> = {}
