import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Button } from '../controls/button.js'
import { VisuallyHidden } from './visually-hidden.js'

export default {
  title: 'Display/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: 'a chave Pix' },
  render: (args) => (
    <Button>
      Remover <VisuallyHidden {...args} />
    </Button>
  ),
} satisfies Meta<typeof VisuallyHidden>

type Story = StoryObj<typeof VisuallyHidden>

export const ReadButNotSeen: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('button')).toHaveAccessibleName('Remover a chave Pix')
    await expect(canvas.getByText('a chave Pix').offsetWidth).toBe(1)
  },
}
