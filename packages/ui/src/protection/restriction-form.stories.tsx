import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { RestrictionForm } from './restriction-form.js'

export default {
  title: 'Protection/RestrictionForm',
  component: RestrictionForm,
  args: { type: 'pause' },
} satisfies Meta<typeof RestrictionForm>

type Story = StoryObj<typeof RestrictionForm>

const confirm =
  (term: string): Story['play'] =>
  async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('radio', { name: term }))
    await userEvent.click(canvas.getByRole('checkbox'))
    await userEvent.click(canvas.getByRole('button'))
  }

export const Pause: Story = {}

export const Excluded: Story = {
  args: { type: 'exclusion' },
  async play(context) {
    await confirm('Para sempre')?.(context)
    await expect(await context.canvas.findByText('Sua conta está em autoexclusão')).toBeVisible()
  },
}

export const Unconfirmed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('radio', { name: '24 horas' }))
    await userEvent.click(canvas.getByRole('button'))
    await expect(canvas.getByRole('checkbox')).toHaveFocus()
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['pauseAccount'] }),
  async play(context) {
    await confirm('7 dias')?.(context)
    await expect(await context.canvas.findByRole('button', { name: /Aguarde/ })).toHaveFocus()
  },
}

export const Failed: Story = {
  parameters: casino({ fail: ['pauseAccount'] }),
  async play(context) {
    await confirm('7 dias')?.(context)
    await expect(await context.canvas.findByRole('alert')).toBeVisible()
  },
}
