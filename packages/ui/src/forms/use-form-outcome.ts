'use client'

import { type RefObject, useEffect, useRef, useState } from 'react'
import { reveal } from '../feedback/use-reveal.js'

type FormOutcome = {
  formProps: { ref: RefObject<HTMLFormElement | null>; onSubmit(): void }
  noticeRef: RefObject<HTMLDivElement | null>
}

/**
 * Brings the end of each submit into view: the first field in error with its message, or else the
 * form's own notice. Typing moves nothing.
 */
export function useFormOutcome(isSuccess: boolean, failure: unknown): FormOutcome {
  const ref = useRef<HTMLFormElement>(null)
  const noticeRef = useRef<HTMLDivElement>(null)
  const [submits, setSubmits] = useState(0)
  // An edit ends a success, which is no reason to move.
  const outcome = failure ?? isSuccess
  const seen = useRef(submits)
  useEffect(() => {
    if (outcome || seen.current !== submits) {
      reveal(ref.current?.querySelector('[data-invalid]') ?? noticeRef.current)
    }
    seen.current = submits
  }, [submits, outcome])
  return { formProps: { ref, onSubmit: () => setSubmits((count) => count + 1) }, noticeRef }
}
