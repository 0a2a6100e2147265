import type { Meta, StoryObj } from '@storybook/react-vite'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { ButtonLink } from '../controls/button-link.js'
import { Notice } from './notice.js'

export default {
  title: 'Feedback/Notice',
  component: Notice,
  args: { children: 'O valor chega em até um dia útil.' },
} satisfies Meta<typeof Notice>

type Story = StoryObj<typeof Notice>

export const Neutral: Story = {}
export const Success: Story = { args: { tone: 'success', children: 'Sua senha foi alterada.' } }
export const Warning: Story = {
  args: {
    tone: 'warning',
    title: 'Saque em análise',
    action: <ButtonLink href="/withdrawalRecord">Ver meus saques</ButtonLink>,
  },
}
export const Danger: Story = { args: { tone: 'danger', children: 'Saldo insuficiente.' } }
export const LongText: Story = { args: { title: LONG_TEXT, children: LONG_TEXT } }
