import type { Meta } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { paths } from '../../examples/site/src/app/paths.js'
import { casinoOf } from '../casino.js'
import { decideAtCashier } from '../stand-ins/cashier-page.js'
import { type ScreenArgs, type ScreenStory, screen, screens } from './screen.js'

export default {
  ...screens,
  title: 'Screens/Wallet',
  tags: ['!autodocs'],
} satisfies Meta<ScreenArgs>

export const Deposit = screen(paths.deposit)
export const Withdraw = screen(paths.withdraw)
export const Deposits = screen(paths.deposits)
export const Withdrawals = screen(paths.withdrawals)
export const PayoutAccounts = screen(paths.payoutAccounts)
export const Orders = screen(paths.orders)

export const DepositAndApprove: ScreenStory = {
  ...Deposit,
  async play({ canvas, userEvent, loaded }) {
    const { sandbox } = casinoOf({ loaded })
    const before = sandbox.ledger().balance
    await userEvent.click(await canvas.findByRole('radio', { name: /^Transferência/ }))
    await userEvent.type(await canvas.findByLabelText('Valor do depósito'), '50{Enter}')
    await decideAtCashier('approve')
    await waitFor(() => expect(canvas.getByText('Depósito concluído')).toBeVisible())
    // With the tier's bonus of 5%.
    await expect(sandbox.ledger().balance).toBe(before + 52_50)
  },
}
