import { createSandbox } from '@casino/sandbox'
import { onlineManager } from '@tanstack/react-query'
import { vi } from 'vitest'
import { memoryStorage } from '../scripted.js'
import { createDice } from './dice.js'
import { createNetwork } from './network.js'
import { openPage } from './page.js'
import { playerSteps, wait } from './player.js'
import { createWitness } from './witness.js'

const STEPS = 12
const NOW = '2026-12-10T15:00:00Z'
/** The slowest request, and then one poll of the balance. */
const HEALING_MS = 95_000

/** Plays one journey under fake timers, heals the network, and gives the evidence. */
export async function playJourney(seed, game) {
  vi.setSystemTime(NOW)
  const dice = createDice(seed)
  const sandbox = createSandbox({ seed, now: NOW })
  const accounts = ['demo01', 'demo02']
  const witness = createWitness()
  const network = createNetwork({ sandbox, dice, ...witness })
  function tokenFor(account) {
    const token = sandbox.signIn(account)
    network.owners.set(token, account)
    return token
  }
  const storage = memoryStorage({ 'casino.token': tokenFor('demo01') })

  const world = { dice, sandbox, witness, network, accounts, game, page: undefined }
  world.setOnline = (online) => {
    network.online = online
    vi.stubGlobal('navigator', { onLine: online })
    onlineManager.setOnline(online)
  }
  world.reload = () => {
    world.page?.close()
    world.page = openPage({ network, storage, strict: seed % 4 === 0, ...witness })
    world.page.client.session.subscribe((event) => {
      witness.note(`  session ${event}`)
      if (event !== 'rotated') for (const intent of witness.intents) intent.left = true
    })
  }
  world.setOnline(true)
  world.reload()

  try {
    const { money, other, signIn } = playerSteps(world)
    for (let count = 0; count < STEPS; count++) {
      await wait(dice.pick([0, 100, 600, 3000, 3000, 22_000]))
      const locked = !world.page.account() && network.online
      const [name, step] = locked ? ['signIn', signIn] : dice.pick(dice.pick([money, other]))
      witness.note(name)
      await step()
    }

    witness.note('the network heals')
    network.healed = true
    world.setOnline(true)
    await wait(HEALING_MS)
    const healed = { account: world.page.account(), balance: world.page.screen.balance }
    const lastWarnings = {}
    for (const account of accounts) {
      world.page.client.session.setToken(tokenFor(account))
      await wait(100)
      lastWarnings[account] = witness.sightings.at(-1).warnings
    }
    const ledgers = Object.fromEntries(accounts.map((one) => [one, sandbox.ledger(one)]))
    return { ...witness, healed, lastWarnings, ledgers }
  } finally {
    world.page.close()
    await wait(0)
    vi.clearAllTimers()
  }
}
