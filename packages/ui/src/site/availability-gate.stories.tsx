import { useSiteConfig } from '@casino/hooks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactElement } from 'react'
import { casino } from '#storybook/casino.js'
import { AvailabilityGate } from './availability-gate.js'

function Page(): ReactElement {
  useSiteConfig()
  return <p>A página.</p>
}

export default {
  title: 'Site/AvailabilityGate',
  component: AvailabilityGate,
  args: { children: <Page /> },
} satisfies Meta<typeof AvailabilityGate>

type Story = StoryObj<typeof AvailabilityGate>

export const Available: Story = {}
export const Maintenance: Story = { parameters: casino({ scenarios: ['maintenance'] }) }
export const RegionBlocked: Story = { parameters: casino({ scenarios: ['region-blocked'] }) }
