import { listGames } from '@casino/sdk'
import { afterAll, expect, it, vi } from 'vitest'
import { setup } from '../client.js'
import { invariants } from './invariants.js'
import { playJourney } from './journey.js'

const usual = process.env.npm_lifecycle_event === 'test:faults' ? 1000 : 40
const { SEED, JOURNEYS = SEED ? 1 : usual } = process.env
const seeds = Array.from({ length: Number(JOURNEYS) }, (_, at) => Number(SEED ?? 1) + at)

afterAll(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it(`keeps its invariants through ${seeds.length} journeys`, { timeout: 1_800_000 }, async () => {
  const [game] = (await listGames(setup().client)).items
  // Without `act`, which would batch away the renders that could show the wrong member.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false)
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })

  const seen = new Set()
  for (const seed of seeds) {
    const replay = `Replay it with: SEED=${seed} npm run test:faults`
    const evidence = await playJourney(seed, game).catch((cause) => {
      throw new Error(`Seed ${seed} crashed. ${replay}`, { cause })
    })
    for (const [name, findBreaches] of Object.entries(invariants)) {
      const [breach] = findBreaches(evidence)
      const story = SEED ? `\n${evidence.log.join('\n')}` : ''
      if (breach)
        expect.fail(`Seed ${seed} breaks "${name}". ${replay}\n${JSON.stringify(breach)}${story}`)
    }
    for (const { kind, shown } of evidence.intents) {
      for (const { outcome } of shown) seen.add(`${kind} ${outcome}`)
    }
  }

  // Journeys in which nothing happens would keep every invariant too.
  const wanted = ['deposit', 'withdrawal', 'spin', 'recall', 'launch'].flatMap((kind) =>
    ['success', 'outcome-unknown'].map((outcome) => `${kind} ${outcome}`),
  )
  if (seeds.length >= 40) expect(wanted.filter((one) => !seen.has(one))).toEqual([])
})
