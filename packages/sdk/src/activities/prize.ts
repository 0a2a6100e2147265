import { model } from '../wire/model.js'
import { loose } from '../wire/reader.js'
import { amount, id, rate, text } from '../wire/scalars.js'
import { url } from '../wire/url.js'

/** One slice of a wheel. */
export type Prize = {
  id: string
  /** Centavos. Zero for a slice that pays nothing. */
  amount: number
  name?: string
  /** Absent if the server gave no image, or an unsafe one: show your own. */
  iconUrl?: string
  /** How likely it is. 100 basis points are one percent. */
  chanceBasisPoints?: number
}

/** Reads a slice. */
export const prize = model(
  'Prize',
  { id, reward: amount, name: text, icon: url('image'), chance: loose(rate) },
  (wire): Prize => ({
    id: wire.id,
    amount: wire.reward,
    name: wire.name,
    iconUrl: wire.icon,
    chanceBasisPoints: wire.chance,
  }),
)
