import { setLimit } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { casino, type StoryCasino } from '#storybook/casino.js'
import { LimitList } from './limit-list.js'

export default { title: 'Protection/LimitList', component: LimitList } satisfies Meta<
  typeof LimitList
>

type Story = StoryObj<typeof LimitList>

async function prepare({ client }: StoryCasino): Promise<void> {
  await setLimit(client, { kind: 'deposit', period: 'month', amount: 200_000 })
  await setLimit(client, { kind: 'loss', period: 'week', amount: 10_000 })
  await setLimit(client, { kind: 'loss', period: 'week', amount: 30_000 })
  await setLimit(client, { kind: 'time', minutes: 90 })
}

export const Ready: Story = { parameters: casino({ prepare }) }
export const Loading: Story = { parameters: casino({ hold: ['getProtection'] }) }
export const Empty: Story = {}
export const Failed: Story = { parameters: casino({ fail: ['getProtection'] }) }

export const Removing: Story = {
  parameters: casino({ prepare }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Remover: Depósitos/ }))
    await expect(await canvas.findByText(/Será removido em/)).toBeVisible()
  },
}

export const RaiseCancelled: Story = {
  parameters: casino({ prepare }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Cancelar o aumento/ }))
    await expect(await canvas.findByText(/Mudança cancelada/)).toBeVisible()
  },
}
