'use client'

import type { ActivityClaim } from '@casino/hooks'
import type { Prize } from '@casino/sdk'
import { useCallback, useState } from 'react'
import type { WheelProps } from './wheel.js'

type Spin = { end?: unknown; prizeId?: string; spins: number; turning: boolean }

/** Turns each claim's end into a spin. An end without a prize takes the pointer off the last one. */
export function useSpin(
  { data, error }: ActivityClaim,
  listed: readonly Prize[] | undefined,
): { turning: boolean; wheel: Pick<WheelProps, 'prizes' | 'prizeId' | 'spins' | 'onRest'> } {
  // The check after the last spin may be a bare refusal, and the slices must outlast it.
  const [prizes, setPrizes] = useState(listed ?? [])
  if (listed?.length && listed !== prizes) setPrizes(listed)

  const [{ end, prizeId, spins, turning }, setSpin] = useState<Spin>({ spins: 0, turning: false })
  const latest = data ?? error
  if (latest && latest !== end) {
    const id = data?.prize?.id
    const turns = id !== undefined
    setSpin({ end: latest, prizeId: id, spins: spins + Number(turns), turning: turns })
  }

  const onRest = useCallback(() => setSpin((spin) => ({ ...spin, turning: false })), [])
  return { turning, wheel: { prizes, prizeId, spins, onRest } }
}
