import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactElement } from 'react'
import { expect, within } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { Button } from '../controls/button.js'
import { ToastProvider, useToast } from './toast-provider.js'

const texts = {
  success: 'Link copiado.',
  warning: 'Seu limite está perto do fim.',
  danger: 'Não foi possível salvar.',
  neutral: LONG_TEXT,
}

function Triggers(): ReactElement {
  const toast = useToast()
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8, alignItems: 'start', minHeight: 280 }}>
      {(['success', 'warning', 'danger', 'neutral'] as const).map((tone) => (
        <Button key={tone} onClick={() => toast(texts[tone], tone)}>
          {tone}
        </Button>
      ))}
    </div>
  )
}

export default {
  title: 'Feedback/ToastProvider',
  component: ToastProvider,
  parameters: { toasts: false },
  render: (args) => (
    <ToastProvider {...args}>
      <Triggers />
    </ToastProvider>
  ),
} satisfies Meta<typeof ToastProvider>

type Story = StoryObj<typeof ToastProvider>

export const Idle: Story = {}

export const KeepsTheLastThree: Story = {
  async play({ canvas, userEvent }) {
    for (const name of ['success', 'warning', 'danger', 'neutral', 'neutral'])
      await userEvent.click(canvas.getByRole('button', { name }))
    const toasts = within(canvas.getByRole('region', { name: 'Avisos' }))
    await expect(toasts.getAllByRole('button')).toHaveLength(3)
    await expect(toasts.queryByText(texts.success)).toBeNull()
    await expect(toasts.getByText(texts.warning)).toBeVisible()
  },
}

export const Dismiss: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'success' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Fechar' }))
    await expect(canvas.queryByText(texts.success)).toBeNull()
  },
}
