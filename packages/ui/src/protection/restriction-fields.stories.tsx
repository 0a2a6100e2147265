import { usePauseForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { RestrictionFields } from './restriction-fields.js'

export default {
  title: 'Protection/RestrictionFields',
  component: RestrictionFields,
  render: function OwnForm(args) {
    const form = usePauseForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <RestrictionFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof RestrictionFields>

export const InAFormOfYourOwn: StoryObj<typeof RestrictionFields> = {}
