import type { Prize } from '@casino/sdk'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect, fn, waitFor } from 'storybook/test'
import { Button } from '../controls/button.js'
import { Wheel } from './wheel.js'

function prizes(count: number): Prize[] {
  return Array.from({ length: count }, (_, index) => ({ id: `${index}`, amount: index * 250 }))
}

export default {
  title: 'Activities/Wheel',
  component: Wheel,
  args: { prizes: prizes(8), onRest: fn() },
} satisfies Meta<typeof Wheel>

type Story = StoryObj<typeof Wheel>

export const Idle: Story = {}
export const Stopped: Story = { args: { prizeId: '3' } }
export const Empty: Story = { args: { prizes: [] } }
export const ManySlices: Story = { args: { prizes: prizes(19) } }
export const LongText: Story = {
  args: { prizes: [...prizes(4), { id: 'x', amount: 0, name: 'Tente de novo amanhã '.repeat(9) }] },
}

export const UnknownPrize: Story = {
  args: { prizeId: 'none' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('img')).toHaveAttribute('data-state', 'idle')
  },
}

export const Spin: Story = {
  render: function Spinning(args) {
    const [spins, setSpins] = useState(0)
    return (
      <>
        <Wheel {...args} spins={spins} prizeId={spins ? '2' : undefined} />
        <Button onClick={() => setSpins(spins + 1)}>Girar</Button>
      </>
    )
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'))
    await waitFor(() => expect(args.onRest).toHaveBeenCalledOnce(), { timeout: 10_000 })
    await expect(await canvas.findByRole('img', { name: /parada em R\$\s5$/ })).toBeVisible()
  },
}
