import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { LanguagePicker } from './language-picker.js'

export default {
  title: 'Site/LanguagePicker',
  component: LanguagePicker,
  args: { languages: [{ tag: 'pt-BR' }, { tag: 'en' }, { tag: 'zh-CN' }], onLanguageChange: fn() },
} satisfies Meta<typeof LanguagePicker>

type Story = StoryObj<typeof LanguagePicker>

export const Closed: Story = {}

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Idioma' }))
    await expect(canvas.getByRole('button', { current: true })).toHaveTextContent('Português')
  },
}

export const Choosing: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Idioma' }))
    await userEvent.click(canvas.getByRole('button', { name: 'English' }))
    await expect(args.onLanguageChange).toHaveBeenCalledWith('en')
  },
}
