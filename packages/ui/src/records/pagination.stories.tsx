import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { Pagination } from './pagination.js'

export default {
  title: 'Records/Pagination',
  component: Pagination,
  args: { page: 3, hasMore: true, onPageChange: fn() },
} satisfies Meta<typeof Pagination>

type Story = StoryObj<typeof Pagination>

export const InTheMiddle: Story = {}
export const FirstPage: Story = { args: { page: 1 } }
export const LastPage: Story = { args: { hasMore: false } }

export const StopsAtTheEnd: Story = {
  ...LastPage,
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Próxima' }))
    await expect(canvas.getByRole('button', { name: 'Próxima' })).toHaveFocus()
    await userEvent.click(canvas.getByRole('button', { name: 'Anterior' }))
    await expect(args.onPageChange).toHaveBeenCalledOnce()
    await expect(args.onPageChange).toHaveBeenCalledWith(2)
  },
}
