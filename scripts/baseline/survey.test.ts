import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { namesFile, survey } from './survey.js'

test('nothing that was released is broken', { timeout: 180_000 }, () => {
  expect(existsSync(namesFile)).toBe(true)
  expect(survey().breaks).toEqual([])
})
