import { setLimit } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { LimitForm } from './limit-form.js'

export default { title: 'Protection/LimitForm', component: LimitForm } satisfies Meta<
  typeof LimitForm
>

type Story = StoryObj<typeof LimitForm>

const save =
  (amount: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.type(await canvas.findByLabelText('Valor do limite'), amount)
    await userEvent.click(canvas.getByRole('button', { name: 'Salvar limite' }))
  }

export const Blank: Story = {}

export const FirstLimit: Story = {
  async play(context) {
    await save('200')?.(context)
    await expect(await context.canvas.findByText(/já está valendo/)).toBeVisible()
  },
}

export const HigherLimit: Story = {
  parameters: casino({
    prepare: ({ client }) => setLimit(client, { kind: 'deposit', period: 'day', amount: 10_000 }),
  }),
  async play(context) {
    await save('200')?.(context)
    await expect(await context.canvas.findByText(/Pedido registrado/)).toBeVisible()
  },
}

export const Invalid: Story = {
  async play(context) {
    await save('1,2,3')?.(context)
    await expect(context.canvas.getByLabelText('Valor do limite')).toHaveAccessibleDescription(
      /Use só números/,
    )
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['setLimit'] }),
  async play(context) {
    await save('200')?.(context)
    await expect(await context.canvas.findByRole('button', { name: /Aguarde/ })).toHaveFocus()
  },
}

export const Failed: Story = {
  parameters: casino({ fail: ['setLimit'] }),
  async play(context) {
    await save('200')?.(context)
    await expect(await context.canvas.findByRole('alert')).toBeVisible()
    await expect(context.canvas.getByLabelText('Valor do limite')).toHaveValue('200,00')
  },
}
