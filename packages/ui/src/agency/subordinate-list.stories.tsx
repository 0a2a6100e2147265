import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { SubordinateList } from './subordinate-list.js'

export default {
  title: 'Agency/SubordinateList',
  component: SubordinateList,
} satisfies Meta<typeof SubordinateList>

type Story = StoryObj<typeof SubordinateList>

export const Default: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listInvitations'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listInvitations'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }

export const Empty: Story = {
  parameters: casino({ account: 'invitee01' }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/Nenhum agente para exibir/)).toBeVisible()
  },
}
