import type { Meta, StoryObj } from '@storybook/react-vite'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { Badge } from './badge.js'

export default {
  title: 'Display/Badge',
  component: Badge,
  args: { children: 'Novo' },
} satisfies Meta<typeof Badge>

type Story = StoryObj<typeof Badge>

export const Neutral: Story = {}
export const Success: Story = { args: { tone: 'success', children: 'Concluído' } }
export const Warning: Story = { args: { tone: 'warning', children: 'Em análise' } }
export const Danger: Story = { args: { tone: 'danger', children: 'Recusado' } }
export const LongText: Story = { args: { children: LONG_TEXT } }
