import { afterAll, afterEach, expect, vi } from 'vitest'
import { takeBreaches } from './breaches.js'

afterEach(() => {
  expect(takeBreaches(), 'breaches of the contract').toEqual([])
})

// The next file may run in this process.
afterAll(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
})
