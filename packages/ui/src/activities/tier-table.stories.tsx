import { selfExclude } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { TierTable } from './tier-table.js'

export default { title: 'Activities/TierTable', component: TierTable } satisfies Meta<
  typeof TierTable
>

type Story = StoryObj<typeof TierTable>

export const Tiers: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /Prata/ })).toHaveTextContent('10% a 15%')
    await expect(canvas.getByRole('row', { name: /Diamante/ })).toHaveTextContent(/,0020%$/)
  },
}

export const InATier: Story = { args: { deposited: 7200_00 } }
export const BelowTheTiers: Story = { args: { deposited: 390_00 } }

export const LongText: Story = {
  args: {
    tiers: [
      { id: 'Esmeralda'.repeat(12), min: 100, max: 900, minBasisPoints: 50, maxBasisPoints: 75 },
    ],
  },
}

export const Restricted: Story = {
  parameters: casino({ prepare: ({ client }) => selfExclude(client, { days: 90 }) }),
}
