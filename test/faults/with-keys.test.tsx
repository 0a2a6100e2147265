import { it } from 'vitest'
import { playJourneys } from './play-journeys.js'

const wanted = ['a replayed reply', 'a success after a further try', 'a withdrawal found made']

it('keeps its invariants with idempotency keys', { timeout: 7_200_000 }, () =>
  playJourneys({ keys: true, wanted }),
)
