import { createSandbox, type Sandbox } from '@casino/sandbox'
import { Mistake } from './mistake.js'

function readWhole(name: string, typed: string, least: number, most: number): number {
  const value = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN
  if (value >= least && value <= most) return value
  throw new Mistake(`${name} must be a whole number from ${least} to ${most}; it is "${typed}".`)
}

/** The port in `PORT`. With 0, the system picks a free one. */
export function readPort({ PORT }: NodeJS.ProcessEnv, usual: number): number {
  return PORT ? readWhole('PORT', PORT, 0, 65_535) : usual
}

/** A sandbox as `SANDBOX_SEED`, `SANDBOX_GAMES` and `SANDBOX_RECORDS` describe it. */
export function sandboxFrom(env: NodeJS.ProcessEnv): Sandbox {
  const count = (name: string, least: number): number | undefined =>
    env[name] ? readWhole(name, env[name], least, 10_000) : undefined
  return createSandbox({
    seed: env.SANDBOX_SEED || undefined,
    games: count('SANDBOX_GAMES', 1),
    records: count('SANDBOX_RECORDS', 0),
  })
}
