import { model } from '../wire/model.js'
import { id } from '../wire/scalars.js'
import { url } from '../wire/url.js'

/** A picture that a member can pick. */
export type ProfilePicture = { id: string; url: string }

/** Reads a picture. One without a safe address can't be shown, and counts as missing. */
export const profilePicture = model(
  'ProfilePicture',
  { id, url: url('image') },
  (wire): ProfilePicture | undefined => (wire.url ? { id: wire.id, url: wire.url } : undefined),
)
