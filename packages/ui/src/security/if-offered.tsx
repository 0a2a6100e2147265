'use client'

import { useCasinoClient, useServerMessage } from '@casino/hooks'
import { hasOperation, type OperationId } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Notice } from '../feedback/notice.js'

type IfOfferedProps = { operation: OperationId; children: ReactElement }

/** Shows a form only if the back end has its call, and otherwise says that there is none. */
export function IfOffered({ operation, children }: IfOfferedProps): ReactElement {
  const serverMessage = useServerMessage()
  const offered = hasOperation(useCasinoClient(), operation)
  return offered ? children : <Notice>{serverMessage('unsupported')}</Notice>
}
