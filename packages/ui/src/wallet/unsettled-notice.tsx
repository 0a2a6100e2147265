'use client'

import { useUnsettledTransfers } from '@casino/hooks'
import { forwardRef } from 'react'
import { UnsettledFindings, type UnsettledFindingsProps } from './unsettled-findings.js'

/** Props of `UnsettledNotice`. */
export type UnsettledNoticeProps = Omit<UnsettledFindingsProps, 'unsettled'>

/**
 * Says what the records show of a transfer that had no clear answer or was made twice, also after a
 * reload. Else it is hidden.
 */
export const UnsettledNotice = forwardRef<HTMLDivElement, UnsettledNoticeProps>(
  function UnsettledNotice(props, ref) {
    const unsettled = useUnsettledTransfers({ kind: props.kind })
    return <UnsettledFindings {...props} unsettled={unsettled} ref={ref} />
  },
)
