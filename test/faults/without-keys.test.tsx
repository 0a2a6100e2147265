import { it } from 'vitest'
import { playJourneys } from './play-journeys.js'

const wanted = [
  ...['spin', 'recall', 'launch'].map((kind) => `${kind} outcome-unknown`),
  ...['deposit', 'withdrawal'].flatMap((kind) => [
    `${kind} outcome-unknown`,
    `a refused repeat of a ${kind}`,
    `a ${kind} found made`,
    `a ${kind} found made-twice`,
    `a ${kind} found not-found`,
  ]),
]

it('keeps its invariants without idempotency keys', { timeout: 7_200_000 }, () =>
  playJourneys({ keys: false, wanted }),
)
