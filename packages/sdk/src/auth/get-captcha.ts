import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { safeUrl } from '../values/safe-url.js'
import { data, model } from '../wire/model.js'
import { reader } from '../wire/reader.js'
import { id } from '../wire/scalars.js'

/** A picture of a code. It is good for one attempt, and for about 60 seconds. */
export type Captcha = { key: string; imageUrl: string }

/** A captcha's key, with the code that the player read. */
export type CaptchaAnswer = { key: string; code: string }

const image = reader<string, string>('an image URL', (input) => safeUrl(input, 'image'))
const reply = data(
  model('Captcha', { key: id, img: image }, (wire) => ({ key: wire.key, imageUrl: wire.img })),
)

/** Gets a new captcha. Get another after every attempt. */
export async function getCaptcha(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<Captcha> {
  return call(client, operations.getCaptcha, { reply, signal, anonymous: true })
}
