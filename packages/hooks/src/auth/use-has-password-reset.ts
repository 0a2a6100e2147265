'use client'

import { hasOperation } from '@casino/sdk'
import { useCasinoClient } from '../provider/context.js'
import { useSiteConfig } from '../site/use-site-config.js'

/** Whether a forgotten password can be reset by e-mail: the site's config says so, or the adapter. */
export function useHasPasswordReset(): boolean {
  const client = useCasinoClient()
  const { data: config } = useSiteConfig()
  const offered = config ? config.hasPasswordReset : client.adapter.operations?.requestPasswordReset
  return Boolean(offered) && hasOperation(client, 'resetPassword')
}
