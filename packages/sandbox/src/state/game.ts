import type { Wire } from './wire.js'

/** An invented studio. */
export type Provider = { code: string; name: string }

/** An invented game. Behind each is the same die, paying by the game's `rtp`. */
export type Game = {
  id: number
  code: string
  name: string
  category: Wire['GameCategory']
  provider: Provider
  tags: string[]
  /** The return to player, in percent. */
  rtp: number
}
