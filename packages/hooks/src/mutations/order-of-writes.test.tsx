import { useSetLimit } from '@casino/hooks'
import { act } from '@testing-library/react'
import { expect, it } from 'vitest'
import { renderCasinoHook } from '#test/render.js'

it('lets no write overtake a slow one that was asked for before it', async () => {
  const app = renderCasinoHook(() => useSetLimit(), { provider: { protection: true } })
  const arrived = []
  app.network.intercept = async (request, pass) => {
    if (request.url.includes('/limit/set')) {
      const { money } = await request.clone().json()
      if (money === '900.00') await new Promise((resolve) => setTimeout(resolve, 100))
      arrived.push(money)
    }
    return pass()
  }
  const set = (amount) => app.result.current.mutateAsync({ kind: 'deposit', period: 'day', amount })
  await act(() => Promise.all([90_000, 5000].map(set)))
  expect(arrived).toEqual(['900.00', '50.00'])
})
