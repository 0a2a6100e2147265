import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { Amount } from './amount.js'
import { Facts } from './facts.js'

export default {
  title: 'Display/Facts',
  component: Facts,
  args: {
    facts: [
      { label: 'Valor do saque', value: <Amount value={200_00} /> },
      { label: 'Taxa', value: <Amount value={2_00} /> },
      { label: 'Você recebe', value: <Amount value={198_00} />, emphasized: true },
    ],
  },
} satisfies Meta<typeof Facts>

type Story = StoryObj<typeof Facts>

export const Rows: Story = {}
export const Tiles: Story = { args: { layout: 'tiles' } }
export const LongText: Story = { args: { facts: [{ label: LONG_TEXT, value: LONG_TEXT }] } }

export const LeavesOutWhatIsUnknown: Story = {
  args: {
    facts: [
      { label: 'Taxa', value: 0 },
      { label: 'Motivo', value: undefined },
    ],
  },
  play: ({ canvas }) => expect(canvas.getByRole('term')).toHaveTextContent('Taxa'),
}
