'use client'

import {
  type CasinoError,
  type IdentityDocument,
  type IdentityUpload,
  isCasinoError,
  type SubmitIdentityDocumentsParameters,
  submitIdentityDocuments,
} from '@casino/sdk'
import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useCasinoMutation } from '../mutations/use-casino-mutation.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { useErrorMessage, useServerMessage } from '../text/use-error-message.js'
import { useTranslate } from '../text/use-translate.js'
import { describeUpload } from './describe-upload.js'
import { identityQuery } from './identity-query.js'
import { identityMessages } from './messages.js'
import { usePickedFiles } from './use-picked-files.js'

/** One of the files that the back end asks for. */
export type IdentityFile = {
  document: IdentityDocument
  /** The picked file, once it has passed the checks. */
  file: File | undefined
  /** Why the last file was rejected, that the file is missing, or the server's error for it. */
  error: string | undefined
  /**
   * Validates and keeps a file, or removes the current one if given `undefined`. Nothing is sent.
   */
  pick(file: Blob | undefined): void
}

/** The upload of an identity check. */
export type IdentityUploadForm = {
  files: IdentityFile[]
  /** For the `accept` of a file input. With it, an iPhone converts its photos. */
  accept: string
  /** The types and the size that the back end takes, in words. */
  hint: string
  /** Sends the files, or says which are missing. After a failure or a cancel, it sends them again. */
  submit(): void
  cancel(): void
  isPending: boolean
  /** How much has been sent, from 0 to 1. */
  progress: number | undefined
  /** Why the upload failed, unless a file's own `error` says so. */
  error: string | undefined
}

/**
 * Holds and sends the files of an upload. Without `upload`, it drops them and returns `undefined`.
 */
export function useIdentityUpload(
  upload: IdentityUpload | undefined,
): IdentityUploadForm | undefined {
  const { language } = useCasinoClient()
  const queryClient = useQueryClient()
  const t = useTranslate(identityMessages)
  const errorMessage = useErrorMessage()
  const serverMessage = useServerMessage()
  const { picked, pick, set, checked, clear } = usePickedFiles()
  // The server's error for a file is shown until the player replaces that file.
  const [replaced, setReplaced] = useState<readonly IdentityDocument[]>([])
  const mutation = useCasinoMutation({
    name: 'submitIdentityDocuments',
    effect: 'write',
    reloads: ['identity'],
    variables: () => undefined,
    async action(client, { files }: SubmitIdentityDocumentsParameters, { controller, report }) {
      const { queryKey } = identityQuery(client)
      await submitIdentityDocuments(client, {
        files,
        signal: controller.signal,
        onProgress: report,
      })
      // The documents have arrived, even if the reload fails.
      queryClient.setQueryData(
        queryKey,
        (last) => last && { ...last, status: 'under-review' as const, refusalReason: undefined },
      )
      clear()
    },
  })

  const isOpen = upload !== undefined
  const { isError, reset } = mutation
  const clearFiles = useLatest(clear)
  useEffect(() => {
    if (isOpen) return
    clearFiles.current()
    // An upload can also fail after a poll has found its documents under review.
    if (isError) reset()
  }, [isOpen, isError, reset, clearFiles])
  if (!upload) return undefined

  const { documents } = upload
  const rules = describeUpload(upload, language)
  const { error: failure, isPending } = mutation
  const refusalOf = (document: IdentityDocument): string | undefined =>
    failure?.fieldErrors?.[document]?.[0]

  function errorOf(document: IdentityDocument): string | undefined {
    const problem = picked[document]?.problem
    if (problem) return t(`identity.${problem}`, rules)
    const refusal = replaced.includes(document) ? undefined : refusalOf(document)
    return refusal && serverMessage(refusal)
  }

  function explain(error: CasinoError): string {
    if (error.status === 413) return t('identity.too-large-together')
    return isCasinoError(error, 'network', 'timeout')
      ? t('identity.interrupted')
      : errorMessage(error)
  }

  async function submit(): Promise<void> {
    const now = await checked()
    const lacking = documents.filter((document) => !now[document]?.file)
    for (const document of lacking) set(document, { problem: 'missing', ...now[document] })
    if (lacking.length > 0) return
    setReplaced([])
    const files = Object.fromEntries(documents.map((document) => [document, now[document]?.file]))
    mutation.mutate({ files })
  }

  return {
    files: documents.map((document) => ({
      document,
      file: picked[document]?.file,
      error: errorOf(document),
      pick(file) {
        if (isPending) return
        setReplaced((others) => [...others, document])
        if (file) pick(document, file, upload)
        else set(document, {})
      },
    })),
    accept: upload.fileTypes.join(','),
    hint: rules.limit ? t('identity.rules', rules) : rules.types,
    submit: () => void (isPending || submit()),
    cancel: mutation.cancel,
    isPending,
    progress: isPending ? (mutation.progress ?? 0) : undefined,
    error: failure && !documents.some(refusalOf) ? explain(failure) : undefined,
  }
}
