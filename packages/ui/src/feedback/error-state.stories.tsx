import { CasinoError } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { ErrorState } from './error-state.js'

export default {
  title: 'Feedback/ErrorState',
  component: ErrorState,
  args: { error: new CasinoError('network'), onRetry: fn() },
} satisfies Meta<typeof ErrorState>

type Story = StoryObj<typeof ErrorState>

export const NoConnection: Story = {}
export const TimedOut: Story = { args: { error: new CasinoError('timeout') } }
export const Retrying: Story = { args: { retrying: true } }

export const Retry: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Tentar de novo' }))
    // `refetch` would read a click event as its options.
    await expect(args.onRetry).toHaveBeenCalledWith()
  },
}
