import type { ReadId } from '../reads.js'
import { canProbe, firstThat, rowsWith } from './probe.js'
import { dialectIn, mappingOf, type Study } from './study.js'

const LIMITS = [
  'limit',
  'per_page',
  'page_size',
  'pageSize',
  'perPage',
  'size',
  'por_pagina',
  'limite',
]
const PAGES = ['page', 'page_no', 'pageNo', 'pageNum', 'page_number', 'pagina', 'p', 'current']
const OFFSETS = ['offset', 'skip', 'start']

/** Learns a list's paging parameters. What the games show is taken to hold for every list. */
export async function learnPaging(study: Study, id: ReadId): Promise<void> {
  if (
    !canProbe(study, id) ||
    ['page', 'limit'].some((name) => mappingOf(study, id, 'requestFields', name).name)
  )
    return
  const { paging = {} } = dialectIn(study, id)
  const { page = 'page', limit = 'limit', firstPage = 1, offset } = paging
  const put = (key: string, value: unknown, ground: string): void => {
    const isGeneral = id === 'listGames' && study.draft.at('paging', key) === undefined
    const path = [...(isGeneral ? [] : ['operations', id]), 'paging', key]
    study.draft.put({
      path,
      value,
      mark: 'seen',
      ground: `${id} ${ground}`,
      isMinor: key === 'limit',
    })
  }
  const unpaged = { page: undefined, limit: undefined }
  const rowsFor = (fields: object): ReturnType<typeof rowsWith> =>
    rowsWith(study, id, { ...unpaged, ...fields })
  const all = await rowsFor({})
  if (!all || all.length < 2) return

  const size = await firstThat(
    [limit, ...LIMITS],
    async (name) => (await rowsFor({ [name]: 1 }))?.length === 1,
  )
  if (size && size !== limit) put('limit', size, 'gives as many rows as this asks for')
  const text = study.connection.replyTo(id)?.text ?? ''
  // A cursor paginator numbers no page, and a list that says nothing of pages may be whole.
  if (/cursor/i.test(text) || (!size && all.length <= 20)) return

  const firstOf = async (name: string, value: number): Promise<string | undefined> =>
    (await rowsFor({ [size ?? limit]: 1, [name]: value }))?.map((row) => JSON.stringify(row)).at(0)
  const first = JSON.stringify(all[0])
  const names = [offset ?? page, ...PAGES, ...OFFSETS]
  const name = await firstThat(
    names,
    async (name) => (await firstOf(name, 2)) !== first && study.connection.replyTo(id)?.ok === true,
  )
  if (!name) {
    if (size)
      study.remarks.set(
        `${id}.page`,
        `${id} ignores ${page}, so only its first page can be shown. Name its parameter in \`paging\`.`,
      )
    return
  }
  if (name === offset) return
  if (OFFSETS.includes(name)) return put('offset', name, 'skips rows by it')
  if (name !== page) put('page', name, 'turns its pages by it')
  const counted = (await firstOf(name, 1)) === first ? 1 : 0
  if (counted !== firstPage) put('firstPage', counted, 'has its first rows on this page')
}
