import type { Meta, StoryObj } from '@storybook/react-vite'
import { ToastProvider } from '../feedback/toast-provider.js'
import { MemberClocks } from './member-clocks.js'

export default {
  title: 'Protection/MemberClocks',
  component: MemberClocks,
  render: (args) => (
    <ToastProvider>
      <p>Os relógios só aparecem quando chega a hora.</p>
      <MemberClocks {...args} />
    </ToastProvider>
  ),
} satisfies Meta<typeof MemberClocks>

type Story = StoryObj<typeof MemberClocks>

export const Running: Story = {}
export const IdleForHalfAMinute: Story = { args: { idleMinutes: 0.5 } }
