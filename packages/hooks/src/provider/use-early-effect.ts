'use client'

import { type DependencyList, type EffectCallback, useEffect, useLayoutEffect } from 'react'

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export function useEarlyEffect(effect: EffectCallback, dependencies: DependencyList): void {
  const useEither = globalThis.document ? useLayoutEffect : useEffect
  useEither(effect, dependencies)
}
