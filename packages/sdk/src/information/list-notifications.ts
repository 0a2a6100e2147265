import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { instant } from '../wire/instant.js'
import { usableList } from '../wire/list.js'
import { model } from '../wire/model.js'
import { loose, type Reader } from '../wire/reader.js'
import { id, text } from '../wire/scalars.js'

/** A message from the operator. */
export type Notice = {
  id: string
  title: string
  /** The server's HTML, not sanitised. */
  content?: string
  createdAt?: string
}

const notice: Reader<Notice> = model(
  'Notice',
  { id, title: id, content: text, created_at: loose(instant) },
  ({ created_at, ...message }) => ({ ...message, createdAt: created_at }),
)

/** Lists the messages to this member, newest first. */
export async function listNotifications(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<Notice[]> {
  const reply = usableList(notice)
  return call(client, operations.listNotifications, { reply, signal })
}
