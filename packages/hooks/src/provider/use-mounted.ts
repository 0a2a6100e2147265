'use client'

import { useEffect, useRef } from 'react'

/** Whether the component is still there, for work that ends later. */
export function useMounted(): { readonly current: boolean } {
  const mounted = useRef(true)
  useEffect(() => {
    mounted.current = true
    return () => {
      mounted.current = false
    }
  }, [])
  return mounted
}
