'use client'

import { useSyncExternalStore } from 'react'
import { useCasinoClient } from '../provider/context.js'

/** `parameters`, for a desktop while hydrating: unless told otherwise, a server rendered for one. */
export function useDevice<Parameters extends { mobile?: boolean }>(
  parameters: Parameters,
): Parameters {
  const { subscribe } = useCasinoClient().session
  const { mobile } = parameters
  return {
    ...parameters,
    mobile: useSyncExternalStore(
      subscribe,
      () => mobile,
      () => !!mobile,
    ),
  }
}
