import * as sdk from '@casino/sdk'
import { expect, it } from 'vitest'
import * as operations from './generated/operations.js'

it('has an action for every operation of the contract', () => {
  const ids = Object.values(operations).map(({ id }) => id)
  expect(ids.length).toBeGreaterThan(58)
  expect(ids.filter((id) => !(id in sdk))).toEqual([])
})
