import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { ProviderList } from './provider-list.js'

export default {
  title: 'Games/ProviderList',
  component: ProviderList,
  args: { providerHref: ({ code }) => `/providers/${code}` },
} satisfies Meta<typeof ProviderList>

type Story = StoryObj<typeof ProviderList>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listProviders'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listProviders'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
