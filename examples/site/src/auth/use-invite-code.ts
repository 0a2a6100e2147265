import { readInviteCode } from '@casino/sdk'
import { useEffect } from 'react'
import { useLocation } from 'react-router'
import { lastingStorage } from '../app/lasting-storage.js'

const KEY = 'casino.invite'

/** The code of the last invite link, which is remembered: a visitor may look round first. */
export function useInviteCode(): string | undefined {
  const linked = readInviteCode(useLocation().search)
  useEffect(() => {
    if (linked) lastingStorage.setItem(KEY, linked)
  }, [linked])
  // Storage can hold anything, so its code passes the same check as a link's.
  const remembered = new URLSearchParams({ invite: lastingStorage.getItem(KEY) ?? '' })
  return linked ?? readInviteCode(`?${remembered}`)
}
