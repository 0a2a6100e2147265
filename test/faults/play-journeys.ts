import { listGames } from '@casino/sdk'
import { expect, onTestFinished, vi } from 'vitest'
import { setup } from '../client.js'
import { compileApp } from './compile-app.js'
import { invariants } from './invariants.js'
import { playJourney } from './journey.js'
import { hasKeys } from './world.js'

const usual = process.env.npm_lifecycle_event === 'test:faults' ? 10_000 : 60
const { SEED, JOURNEYS = SEED ? 1 : usual } = process.env
const allSeeds = Array.from({ length: Number(JOURNEYS) }, (_, at) => Number(SEED ?? 1) + at)

const alwaysWanted = [
  ...['deposit', 'withdrawal', 'spin', 'recall', 'launch'].map((kind) => `${kind} success`),
  'sent-in-another-tab',
  'a call that is down',
  'a member in a restored cache',
  'a note without room',
  'a clock put back during a call',
  'a clock put on during a call',
  'a sign-in ended from another tab',
]

const withoutPages = (key, value) => (key === 'page' ? value.name : key === 'toldIn' ? true : value)

/** Plays the journeys with or without `keys`, which must meet each `wanted` situation on the way. */
export async function playJourneys({ keys, wanted }) {
  const [game] = (await listGames(setup().client)).items
  const kit = { game, loadApp: await compileApp() }
  // Without `act`, which would batch away the renders that could show the wrong member.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false)
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })
  onTestFinished(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })

  const met = new Set()
  const breaches = []
  for (const seed of allSeeds.filter((one) => hasKeys(one) === keys)) {
    const evidence = await playJourney(seed, kit).catch((cause) => {
      throw new Error(`Seed ${seed} crashed.`, { cause })
    })
    for (const [name, findBreaches] of Object.entries(invariants)) {
      const [breach] = findBreaches(evidence)
      const story = SEED && [JSON.stringify(breach, withoutPages), ...evidence.log].join('\n')
      if (breach) breaches.push(`Seed ${seed} breaks "${name}". ${story ?? ''}`)
    }
    if (breaches.length >= 20) break
    for (const situation of evidence.met) met.add(situation)
  }
  if (breaches.length > 0) {
    expect.fail(`${breaches.join('\n')}\nReplay one with: SEED=<seed> npm run test:faults`)
  }

  // Journeys in which nothing happens would keep every invariant too.
  const missed = [...alwaysWanted, ...wanted].filter((situation) => !met.has(situation))
  if (allSeeds.length >= 60) expect(missed).toEqual([])
}
