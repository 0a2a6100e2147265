import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Amount } from './amount.js'

export default {
  title: 'Display/Amount',
  component: Amount,
  args: { value: 1_250_50 },
} satisfies Meta<typeof Amount>

type Story = StoryObj<typeof Amount>

export const Plain: Story = {}
export const Gain: Story = { args: { signed: true } }
export const Loss: Story = { args: { signed: true, value: -49_90 } }
export const Large: Story = { args: { value: 9_999_999_999_99 } }

export const UnknownIsNotZero: Story = {
  args: { value: undefined },
  play: ({ canvas }) => expect(canvas.getByText('–')).toBeVisible(),
}

export const InEnglish: Story = {
  globals: { language: 'en' },
  play: ({ canvas }) => expect(canvas.getByText(/1,250\.50/)).toBeVisible(),
}
