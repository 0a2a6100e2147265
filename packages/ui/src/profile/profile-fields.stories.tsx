import { useProfileForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { ProfileFields } from './profile-fields.js'

export default {
  title: 'Profile/ProfileFields',
  component: ProfileFields,
  render: function OwnForm(args) {
    const form = useProfileForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <ProfileFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof ProfileFields>

export const InAFormOfYourOwn: StoryObj<typeof ProfileFields> = {}
