import type { Session } from '../auth/sessions.js'
import type { Member } from '../members/member.js'
import { signedOut } from '../server/faults.js'
import type { World } from '../world/world.js'
import type { Game } from './catalogue.js'

/** What a game's address is for, and the sign-in that asked for it. */
export type Table = { member: Member; game: Game; session: Session | undefined }

/** The table behind a ticket. It closes with its sign-in. */
export function openTable(world: World, ticket: string): Table | undefined {
  const table = world.tables.get(ticket)
  return table?.session?.isOpen && !signedOut(world, table.member.account) ? table : undefined
}
