import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect, fn, waitFor } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { Button } from './button.js'
import { Dialog } from './dialog.js'

export default {
  title: 'Controls/Dialog',
  component: Dialog,
  args: {
    title: 'Remover a chave Pix?',
    children: <p>Você pode cadastrá-la de novo quando quiser.</p>,
    onClose: fn(),
  },
} satisfies Meta<typeof Dialog>

type Story = StoryObj<typeof Dialog>

export const Open: Story = {}
export const WithActions: Story = {
  args: {
    actions: (
      <>
        <Button>Cancelar</Button>
        <Button variant="danger">Remover</Button>
      </>
    ),
  },
}
export const LongText: Story = { args: { title: LONG_TEXT, children: <p>{LONG_TEXT}</p> } }
export const OnAPhone: Story = { ...WithActions, globals: { viewport: { value: 'phone' } } }

export const GivesFocusBack: Story = {
  render: function Opener(args) {
    const [open, setOpen] = useState(false)
    return (
      <>
        <Button onClick={() => setOpen(true)}>Abrir</Button>
        {open && <Dialog {...args} onClose={() => setOpen(false)} />}
      </>
    )
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Abrir' }))
    await expect(canvas.getByRole('dialog', { name: 'Remover a chave Pix?' })).toBeVisible()
    await expect(canvas.getByRole('button', { name: 'Fechar' })).toHaveFocus()
    await userEvent.keyboard('{Enter}')
    await expect(canvas.queryByRole('dialog')).toBeNull()
    await expect(canvas.getByRole('button', { name: 'Abrir' })).toHaveFocus()
  },
}

export const StaysOpenWhileMounted: Story = {
  async play({ args, canvas }) {
    const dialog = canvas.getByRole<HTMLDialogElement>('dialog')
    // What the browser does at Escape, first when it asks and then when it insists.
    dialog.requestClose()
    await expect(args.onClose).toHaveBeenCalledOnce()
    dialog.close()
    await waitFor(() => expect(args.onClose).toHaveBeenCalledTimes(2))
    await expect(dialog.matches(':modal')).toBe(true)
  },
}
