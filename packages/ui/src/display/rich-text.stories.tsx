import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { RichText } from './rich-text.js'

export default {
  title: 'Display/RichText',
  component: RichText,
  args: {
    html: `<p>O saque por <strong>Pix</strong> ficou mais simples.</p>
      <ul><li>Cadastre a sua chave.</li><li>Veja <a href="/withdraw">como sacar</a>.</li></ul>`,
  },
} satisfies Meta<typeof RichText>

type Story = StoryObj<typeof RichText>

export const Formatted: Story = {}
export const LongText: Story = { args: { html: `<p>${'Regulamento'.repeat(60)}</p>` } }

export const UnsafeMarkup: Story = {
  args: {
    html: `<p style="position:fixed" onclick="alert(1)">Só o <b>texto</b> fica.</p>
      <a href="javascript:alert(1)">Sem link</a><script>alert(1)</script>`,
  },
  async play({ canvas, canvasElement }) {
    await expect((await canvas.findByText('texto')).closest('p')?.attributes).toHaveLength(0)
    await expect(canvasElement.querySelector('[data-part="rich-text"] :is(a, script)')).toBeNull()
  },
}
