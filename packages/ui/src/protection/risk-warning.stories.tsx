import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { RiskWarning } from './risk-warning.js'

export default { title: 'Protection/RiskWarning', component: RiskWarning } satisfies Meta<
  typeof RiskWarning
>

type Story = StoryObj<typeof RiskWarning>

export const FromTheBackEnd: Story = {}
export const FromTheApp: Story = {
  args: { text: 'Aposte só o que você pode perder.', helpUrl: 'mailto:ajuda@example.org' },
}
export const LongText: Story = { parameters: casino({ longText: true }) }
