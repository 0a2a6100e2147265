import type { Meta, StoryObj } from '@storybook/react-vite'
import { ButtonLink } from './button-link.js'

export default {
  title: 'Controls/ButtonLink',
  component: ButtonLink,
  args: { href: '/game', children: 'Ver os jogos' },
} satisfies Meta<typeof ButtonLink>

type Story = StoryObj<typeof ButtonLink>

export const Primary: Story = { args: { variant: 'primary' } }
export const Secondary: Story = {}
export const Quiet: Story = { args: { variant: 'quiet' } }
export const LongText: Story = {
  args: { children: 'Confirmar o pedido e voltar para a lista com todos os jogos do cassino' },
}
