import { selfExclude } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino, casinoOf } from '#storybook/casino.js'
import { AgencyMechanism } from './agency-mechanism.js'

export default {
  title: 'Agency/AgencyMechanism',
  component: AgencyMechanism,
} satisfies Meta<typeof AgencyMechanism>

type Story = StoryObj<typeof AgencyMechanism>

export const Default: Story = {}
export const Loading: Story = {
  parameters: casino({
    hold: ['listAgencyRechargeTiers', 'listAgencyBettingTiers', 'listAgencySettlementRules'],
  }),
}
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
export const Failed: Story = { parameters: casino({ fail: ['listAgencyBettingTiers'] }) }

export const Retried: Story = {
  ...Failed,
  async play({ canvas, userEvent, loaded }) {
    const { calls, setFaults } = casinoOf({ loaded })
    await canvas.findByRole('table', { name: 'Comissão sobre depósitos' })
    const retry = await canvas.findByRole('button', { name: 'Tentar de novo' })
    setFaults({})
    await userEvent.click(retry)
    await canvas.findByRole('table', { name: 'Comissão sobre apostas' })
    await expect(calls.filter((call) => call === 'listAgencyRechargeTiers')).toHaveLength(1)
  },
}

export const SelfExcluded: Story = {
  parameters: casino({ prepare: ({ client }) => selfExclude(client, {}) }),
  async play({ canvas }) {
    await canvas.findByText(/autoexclusão/i)
    await expect(canvas.queryByRole('table')).toBeNull()
  },
}
