import type { Meta, StoryObj } from '@storybook/react-vite'
import { Search } from 'lucide-react'
import { expect, fn } from 'storybook/test'
import { Button } from './button.js'

export default {
  title: 'Controls/Button',
  component: Button,
  args: { children: 'Depositar', onClick: fn() },
} satisfies Meta<typeof Button>

type Story = StoryObj<typeof Button>

export const Primary: Story = { args: { variant: 'primary' } }
export const Secondary: Story = {}
export const Quiet: Story = { args: { variant: 'quiet', children: 'Ver todos' } }
export const Danger: Story = { args: { variant: 'danger', children: 'Remover' } }
export const Icon: Story = {
  args: { variant: 'icon', 'aria-label': 'Buscar', children: <Search data-part="icon" /> },
}
export const Pending: Story = { args: { variant: 'primary', pending: true } }
export const Disabled: Story = { args: { disabled: true } }
export const LongText: Story = {
  args: { children: 'Confirmar o pedido e voltar para a lista com todos os jogos do cassino' },
}

export const PendingKeepsFocusAndIgnoresPresses: Story = {
  ...Pending,
  async play({ args, canvas, userEvent }) {
    await userEvent.tab()
    await userEvent.keyboard('{Enter}')
    await userEvent.click(canvas.getByRole('button'))
    await expect(canvas.getByRole('button', { name: /Aguarde/ })).toHaveFocus()
    await expect(args.onClick).not.toHaveBeenCalled()
  },
}
