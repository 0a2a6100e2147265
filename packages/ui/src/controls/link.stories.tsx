import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casinoOf } from '#storybook/casino.js'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { Link } from './link.js'

export default {
  title: 'Controls/Link',
  component: Link,
  args: { href: '/terms', children: 'Termos de uso' },
} satisfies Meta<typeof Link>

type Story = StoryObj<typeof Link>

export const WithinTheSite: Story = {
  async play({ canvas, userEvent, loaded }) {
    await userEvent.click(canvas.getByRole('link', { name: 'Termos de uso' }))
    await expect(casinoOf({ loaded }).visits).toEqual(['/terms'])
  },
}

export const AnotherSite: Story = {
  args: { href: 'https://example.org/help', children: 'Ajuda' },
  async play({ canvas }) {
    const link = canvas.getByRole('link', { name: 'Ajuda (abre em nova aba)' })
    await expect(link).toHaveAttribute('target', '_blank')
    await expect(link).toHaveAttribute('rel', 'noopener noreferrer')
  },
}

export const Mail: Story = {
  args: { href: 'mailto:ajuda@example.com', children: 'Escreva para nós' },
}
export const LongText: Story = { args: { children: LONG_TEXT } }
