import { useActivity, useBalance, useClaimActivity } from '@casino/hooks'
import { act, renderHook, waitFor } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { renderCasinoHook } from '#test/render.js'

const usePromotion = (activity) => ({
  status: useActivity({ activity }).data,
  balance: useBalance().data,
  claim: useClaimActivity({ activity }),
})

async function open(activity) {
  const app = renderCasinoHook(() => usePromotion(activity))
  await waitFor(() => expect(app.result.current.status).toBeDefined())
  await waitFor(() => expect(app.result.current.balance).toBeDefined())
  const claim = () => act(() => app.result.current.claim.mutateAsync({}).catch(() => {}))
  return { ...app, claim }
}

test('a claim reloads the check and the balance; the next one is told no', async () => {
  const { result, claim, network } = await open('loss-relief')
  const { balance, status } = result.current
  await claim()
  await waitFor(() =>
    expect(result.current).toMatchObject({
      balance: balance + status.reward,
      status: { eligible: false, claimed: true },
      claim: { notice: 'Recompensa reivindicada com sucesso!' },
    }),
  )

  await claim()
  expect(result.current.claim).toMatchObject({
    error: null,
    notice: 'Você não tem direito a esta recompensa agora.',
  })
  expect(network.sent('/claim')).toHaveLength(1)
})

test('a wheel names its prize, and then that no spin is left', async () => {
  const { result, claim } = await open('daily-wheel')
  await claim()
  expect(result.current.status.prizes).toContainEqual(result.current.claim.data.prize)
  expect(result.current.claim.notice).toMatch(/^Você ganhou R\$\s\d+,\d\d\.$/)
  await claim()
  expect(result.current.claim.notice).toBe('Você não tem mais giros.')
})

test('a double click spins once, even if the server answers between the clicks', async () => {
  const { result, network } = await open('lottery-wheel')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  let isAnswered = false
  network.intercept = (request, pass) =>
    pass().finally(() => {
      isAnswered ||= request.url.includes('/claim')
    })
  const wait = (ms) => act(() => vi.advanceTimersByTimeAsync(ms))
  act(() => result.current.claim.mutate({}))
  while (!isAnswered) await wait(0)
  await wait(250)
  act(() => result.current.claim.mutate({}))
  await wait(3000)
  expect(network.sent('/claim')).toHaveLength(1)
})

test('a remount takes over its own spin, and no other activity', async () => {
  const { result, network, unmount, wrapper } = await open('lottery-wheel')
  const release = network.hold('/claim')
  act(() => result.current.claim.mutate({}))
  await waitFor(() => expect(network.sent('/claim')).toHaveLength(1))
  unmount()

  const again = renderHook(() => ['lottery-wheel', 'daily-wheel'].map(usePromotion), { wrapper })
  expect(again.result.current.map(({ claim }) => claim.isPending)).toEqual([true, false])
  act(() => again.result.current[0].claim.mutate({}))
  release()
  await waitFor(() => expect(again.result.current[0].claim.data?.spinsLeft).toBe(2))
  expect(network.sent('/claim')).toHaveLength(1)
})

test('409 on the invitation claim says that the user does not exist', async () => {
  const { result, claim, network } = await open('invitation')
  network.intercept = (request, pass) =>
    request.url.includes('/claim')
      ? Response.json({ status: 'fail', code: 409, message: 'Conflict' })
      : pass()
  await claim()
  expect(result.current.claim.notice).toBe('Usuário não existe.')
})

test('a show that throws doesn’t turn a paid claim into a failure', async () => {
  const present = () => {
    throw new Error('no canvas')
  }
  const { result } = renderCasinoHook(() => useClaimActivity({ activity: 'invitation', present }))
  await act(() => result.current.mutateAsync({}))
  expect(result.current.receipt).toMatch(/^Você recebeu R\$\s100,00\.$/)
})

test('the balance waits for every wheel that is turning', async () => {
  const stops = []
  const present = () => new Promise((stop) => stops.push(stop))
  const { result, sandbox } = renderCasinoHook(() => ({
    balance: useBalance().data,
    slow: useClaimActivity({ activity: 'daily-wheel', present }),
    quick: useClaimActivity({ activity: 'lottery-wheel', present: async () => {} }),
  }))
  const { balance } = sandbox.ledger()
  await waitFor(() => expect(result.current.balance).toBe(balance))
  act(() => result.current.slow.mutate({}))
  await waitFor(() => expect(stops).toHaveLength(1))
  await act(() => result.current.quick.mutateAsync({}))
  expect(sandbox.ledger().balance).toBeGreaterThan(balance)
  expect(result.current.balance).toBe(balance)

  act(() => stops[0]())
  await waitFor(() => expect(result.current.balance).toBe(sandbox.ledger().balance))
})
