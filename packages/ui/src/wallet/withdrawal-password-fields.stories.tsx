import { useWithdrawalPasswordForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { WithdrawalPasswordFields } from './withdrawal-password-fields.js'

export default {
  title: 'Wallet/WithdrawalPasswordFields',
  component: WithdrawalPasswordFields,
  render: function OwnForm(args) {
    const form = useWithdrawalPasswordForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <WithdrawalPasswordFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof WithdrawalPasswordFields>

export const InAFormOfYourOwn: StoryObj<typeof WithdrawalPasswordFields> = {}
