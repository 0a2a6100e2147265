import { useDepositForm } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { Form } from '../forms/form.js'
import { DepositFields } from './deposit-fields.js'

export default {
  title: 'Wallet/DepositFields',
  component: DepositFields,
  args: { presets: [2000, 5000, 10_000] },
  render: function OwnForm(args) {
    const form = useDepositForm()
    return (
      <Form form={form} submitLabel="Enviar">
        <DepositFields {...args} form={form} />
      </Form>
    )
  },
} satisfies Meta<typeof DepositFields>

export const InAFormOfYourOwn: StoryObj<typeof DepositFields> = {}
