import type { Member } from '../state/member.js'
import { isOn, type World } from '../world/world.js'
import { CAST, createStandIn, STAND_INS } from './cast.js'

// Accounts ignore case. A seeded member's history is played out when they are first asked for.
function storedMember(world: World, account: string): Member | undefined {
  const key = account.toLowerCase()
  if (!world.members.has(key)) CAST.get(key)?.(world)
  return world.members.get(key)
}

/** The member behind an account, or their stand-in under the `new-member` or `vip` scenario. */
export function findMember(world: World, account: string): Member | undefined {
  const member = storedMember(world, account)
  const scenario = STAND_INS.find((name) => isOn(world, name, member?.account))
  if (!member || !scenario) return member

  const key = `${member.account} as ${scenario}`
  const standIn = world.members.get(key) ?? createStandIn(world, member, scenario)
  world.members.set(key, standIn)
  return standIn
}

/** As `findMember`, for an account that must exist. */
export function memberNamed(world: World, account: string): Member {
  const member = findMember(world, account)
  if (!member) throw new RangeError(`The sandbox has no account "${account}".`)
  return member
}

/** Every member, the seeded ones included. */
export function allMembers(world: World): Member[] {
  for (const account of CAST.keys()) storedMember(world, account)
  return [...world.members.values()]
}
