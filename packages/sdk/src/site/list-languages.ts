import * as z from 'zod/mini'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import { isRecord } from '../wire/is-record.js'
import { list } from '../wire/list.js'
import { data, model } from '../wire/model.js'
import { maybe, readWithin } from '../wire/reader.js'
import { language, type SiteLanguage } from './language.js'
import { type SiteParameters, siteFields } from './site-choice.js'

/** Lists the languages that the back end offers for this site. */
export async function listLanguages(
  client: CasinoClient,
  { host, signal }: SiteParameters = {},
): Promise<SiteLanguage[]> {
  const languages = list(language(client))
  const inData = data(
    model(
      'SiteConfig',
      { supported_language: maybe(languages) },
      (wire) => wire.supported_language ?? [],
    ),
  )
  const reply = z.transform((body, context) =>
    isRecord(body) && body.languageList
      ? readWithin(context, languages, body.languageList, ['languageList'])
      : readWithin(context, inData, body),
  )
  return call(client, operations.listLanguages, { fields: siteFields(client, host), reply, signal })
}
