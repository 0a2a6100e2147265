import { useWithdrawalForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { WithdrawalFields } from './withdrawal-fields.js'

export default {
  title: 'Wallet/WithdrawalFields',
  component: WithdrawalFields,
  args: { accountsHref: '/accounts' },
  render: function OwnForm(args) {
    const form = useWithdrawalForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <WithdrawalFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof WithdrawalFields>

export const InAFormOfYourOwn: StoryObj<typeof WithdrawalFields> = {}
