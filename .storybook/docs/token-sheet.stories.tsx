import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { TokenSheet } from './token-sheet.js'

export default {
  title: 'Tokens',
  component: TokenSheet,
  tags: ['!autodocs'],
} satisfies Meta<typeof TokenSheet>

export const Tokens: StoryObj<typeof TokenSheet> = {
  async play({ canvas, globals }) {
    const value = canvas.getByText('--casino-color-accent').nextElementSibling
    await expect(value?.textContent === 'not set').toBe(globals.brand === 'unstyled')
  },
}
