import { useDepositForm, useSetLimit, useSubmitWithdrawal } from '@casino/hooks'
import { getProtection, listPayoutAccounts } from '@casino/sdk'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import * as React from 'react'
import { expect, it, vi } from 'vitest'
import { renderCasinoHook, setupApp } from '#test/render.js'

it.each(['onMutate', 'onSuccess'])(
  'keeps a paid withdrawal a success when the app’s %s throws',
  async (callback) => {
    const app = renderCasinoHook(() => useSubmitWithdrawal())
    const thrower = vi.fn(() => expect.unreachable())
    app.queryClient.getMutationCache().config[callback] = thrower
    const [account] = await listPayoutAccounts(app.client)
    const withdrawal = { amount: 5000, account, withdrawalPassword: '123456' }
    const { orderNumber } = await act(() => app.result.current.mutateAsync(withdrawal))

    await waitFor(() => expect(thrower).toHaveBeenCalled())
    expect(app.result.current).toMatchObject({ status: 'success', error: null })
    expect(app.sandbox.ledger().withdrawals.at(-1)).toMatchObject({ orderNumber, amount: 5000 })
  },
)

it('sends writes in the order they were asked for, and joins only a repeat of the last', async () => {
  const app = renderCasinoHook(() => useSetLimit(), { provider: { protection: true } })
  const set = (amount) => app.result.current.mutateAsync({ kind: 'deposit', period: 'day', amount })
  await act(() => Promise.all([5000, 90_000, 5000, 5000].map(set)))

  const sent = await Promise.all(app.network.sent('/limit/set').map((request) => request.json()))
  const { limits } = await getProtection(app.client)
  expect(sent.map(({ money }) => money)).toEqual(['50.00', '900.00', '50.00'])
  expect([limits[0].value, limits[0].pending]).toEqual([5000, undefined])
  expect(app.result.current.data.limits).toEqual(limits)
})

// React 18 has no `Activity`.
it.runIf(React.Activity).each(['before', 'after'])(
  'leaves for the cashier once, if the form is hidden %s the answer and shown again',
  async (when) => {
    const app = setupApp()
    function Deposit() {
      const form = useDepositForm()
      return (
        <form {...form.props} aria-label="form">
          {form.method && <input aria-label="amount" {...form.field('amount').props} />}
          {form.isSuccess && 'done'}
        </form>
      )
    }
    const page = (mode) => (
      <React.Activity mode={mode}>
        <Deposit />
      </React.Activity>
    )
    const { rerender } = render(page('visible'), app)
    fireEvent.change(await screen.findByLabelText('amount'), { target: { value: '50' } })
    fireEvent.submit(screen.getByRole('form'))
    if (when === 'after') await screen.findByText('done')

    for (const _ of [1, 2]) {
      rerender(page('hidden'))
      await waitFor(() => expect(app.queryClient.isMutating()).toBe(0), { timeout: 5000 })
      rerender(page('visible'))
      await screen.findByText('done')
    }
    expect(app.navigate).toHaveBeenCalledOnce()
  },
)
