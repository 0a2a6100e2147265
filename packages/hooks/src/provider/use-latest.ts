'use client'

import { useInsertionEffect, useRef } from 'react'

/** The value of the last render, for callbacks that must keep their identity. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const ref = useRef(value)
  useInsertionEffect(() => {
    ref.current = value
  })
  return ref
}
