import type { Meta, StoryObj } from '@storybook/react-vite'

import { RestrictionNotice } from './restriction-notice.js'

export default {
  title: 'Protection/RestrictionNotice',
  component: RestrictionNotice,
  args: { restriction: { type: 'pause', endsAt: '2027-01-08T15:00:00.000Z' } },
} satisfies Meta<typeof RestrictionNotice>

type Story = StoryObj<typeof RestrictionNotice>

export const Paused: Story = {}
export const ExcludedForGood: Story = { args: { restriction: { type: 'exclusion' } } }
