import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { SubordinateForm } from './subordinate-form.js'

export default {
  title: 'Agency/SubordinateForm',
  component: SubordinateForm,
} satisfies Meta<typeof SubordinateForm>

type Story = StoryObj<typeof SubordinateForm>

async function submit(
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  uid: string,
): Promise<void> {
  await userEvent.type(await canvas.findByLabelText('Celular do convidado'), '11987650003')
  await userEvent.type(await canvas.findByLabelText('UID do convidado'), uid)
  await userEvent.click(canvas.getByRole('button', { name: 'Cadastrar convidado' }))
}

export const Default: Story = {}

export const Registered: Story = {
  async play(context) {
    await submit(context, '3')
    await expect(await context.canvas.findByText('Convidado cadastrado com sucesso.')).toBeVisible()
  },
}

export const UnknownInvitee: Story = {
  async play(context) {
    await submit(context, '999')
    await waitFor(() => expect(context.canvas.getByLabelText('UID do convidado')).toHaveFocus())
    await expect(context.canvas.getByLabelText('UID do convidado')).toBeInvalid()
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['registerSubordinate'] }),
  async play(context) {
    await submit(context, '3')
    await context.canvas.findByRole('button', { name: /Aguarde/ })
  },
}
