import * as z from 'zod/mini'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import { isRecord } from '../wire/is-record.js'
import { usableList } from '../wire/list.js'
import { readWithin, refuse } from '../wire/reader.js'
import { language, type SiteLanguage } from './language.js'
import { type SiteParameters, siteFields } from './site-choice.js'

/** Lists the languages that the back end offers for this site. */
export async function listLanguages(
  client: CasinoClient,
  { host, signal }: SiteParameters = {},
): Promise<SiteLanguage[]> {
  const languages = usableList(language(client))
  const reply = z.transform((body, context) => {
    if (!isRecord(body)) return refuse(context, 'an object')
    if (body.languageList)
      return readWithin(context, languages, body.languageList, ['languageList'])
    const { supported_language: supported } = isRecord(body.data) ? body.data : body
    return readWithin(context, languages, supported ?? [], ['data', 'supported_language'])
  })
  return call(client, operations.listLanguages, { fields: siteFields(client, host), reply, signal })
}
