'use client'

import type { Session } from '@casino/sdk'
import { useEffect } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { useMemberId } from '../auth/use-member-id.js'
import { useSession } from '../auth/use-session.js'
import { withoutSecrets } from '../mutations/without-secrets.js'
import { useCasinoClient } from '../provider/context.js'
import { perSession } from '../provider/per-session.js'
import type { FormValues } from './form.js'

const draftsOf = perSession((session) => {
  const drafts = new Map<string, FormValues>()
  session.subscribe((event) => {
    if (event === 'signed-out' || event === 'forced-offline') drafts.clear()
  })
  return { drafts, openForms: new Map<string, UseFormReturn<FormValues>>() }
})

/** Takes one field out of a member's draft, where what they have done since overrules it. */
export function forgetDraftField(
  session: Session,
  { name, memberId }: { name: string; memberId: string },
  field: string,
): void {
  const { drafts, openForms } = draftsOf(session)
  const key = `${name} ${memberId}`
  openForms.get(key)?.setValue(field, '')
  drafts.set(key, { ...drafts.get(key), [field]: '' })
}

/**
 * Keeps what a member typed, but for passwords, in memory: it is there again after an expired
 * sign-in or a detour to another page. The form empties when the member changes.
 * Gives a function that forgets the draft, also in a form that has taken it up since.
 */
export function useDraft(name: string | undefined, form: UseFormReturn<FormValues>): () => void {
  const { drafts, openForms } = draftsOf(useCasinoClient().session)
  const { data: owner } = useMemberId(name !== undefined)
  const key = name && owner && `${name} ${owner}`

  useEffect(() => {
    if (!key) return
    for (const [field, value] of Object.entries(drafts.get(key) ?? {})) {
      if (!form.getValues(field)) form.setValue(field, value)
    }
    const save = (): void => void drafts.set(key, withoutSecrets(form.getValues()))
    const { unsubscribe } = form.watch(save)
    save()
    openForms.set(key, form)
    return () => {
      unsubscribe()
      openForms.delete(key)
      form.reset()
    }
  }, [drafts, openForms, key, form])

  // Also where the member never loaded: what they typed is still not for the next one.
  const { status, epoch } = useSession()
  const signIn = name !== undefined && status === 'member' ? epoch : undefined
  useEffect(() => (signIn === undefined ? undefined : () => form.reset()), [signIn, form])

  return () => {
    if (!key) return
    openForms.get(key)?.reset()
    drafts.delete(key)
  }
}
