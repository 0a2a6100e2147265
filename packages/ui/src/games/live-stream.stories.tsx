import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { LiveStream } from './live-stream.js'

export default {
  title: 'Games/LiveStream',
  component: LiveStream,
} satisfies Meta<typeof LiveStream>

type Story = StoryObj<typeof LiveStream>

export const Ready: Story = { args: { src: '/stream.webm' } }
export const Empty: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['getSiteConfig'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getSiteConfig'] }) }
