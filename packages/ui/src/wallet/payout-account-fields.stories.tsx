import { usePayoutAccountForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { PayoutAccountFields } from './payout-account-fields.js'

export default {
  title: 'Wallet/PayoutAccountFields',
  component: PayoutAccountFields,
  render: function OwnForm(args) {
    const form = usePayoutAccountForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <PayoutAccountFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof PayoutAccountFields>

export const InAFormOfYourOwn: StoryObj<typeof PayoutAccountFields> = {}
