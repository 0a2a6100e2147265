import { signedOut } from '../server/faults.js'
import type { Table } from '../state/table.js'
import type { World } from '../world/world.js'

/** The table behind a ticket. It closes with its sign-in. */
export function openTable(world: World, ticket: string): Table | undefined {
  const table = world.tables.get(ticket)
  return table?.session?.isOpen && !signedOut(world, table.member.account) ? table : undefined
}
