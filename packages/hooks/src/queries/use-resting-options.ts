'use client'

import { useQueryClient } from '@tanstack/react-query'
import { restWhileFailed, type Triggers } from './failures.js'

/** `restWhileFailed`, also for the triggers that the options leave to the app's defaults. */
export function useRestingOptions<Options extends Triggers & { queryKey: readonly unknown[] }>(
  options: Options,
): Options {
  const { refetchOnMount = true, refetchOnWindowFocus = true } =
    useQueryClient().defaultQueryOptions({ queryKey: options.queryKey })
  return restWhileFailed({ refetchOnMount, refetchOnWindowFocus, ...options })
}
