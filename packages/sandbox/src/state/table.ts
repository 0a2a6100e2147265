import type { Game } from './game.js'
import type { Member } from './member.js'
import type { Session } from './sign-in.js'

/** What a game's address is for, and the sign-in that asked for it. */
export type Table = { member: Member; game: Game; session: Session | undefined }
