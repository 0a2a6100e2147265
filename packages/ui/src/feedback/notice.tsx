'use client'

import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import { forwardRef, type ReactNode } from 'react'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import type { Tone } from '../display/badge.js'

/** Props of `Notice`. */
export type NoticeProps = PartProps<'div', { tone?: Tone; title?: ReactNode; action?: ReactNode }>

const icons = { neutral: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }
const roles = { neutral: undefined, success: 'status', warning: 'status', danger: 'alert' } as const

/** A message within a page. Every tone but `neutral` is announced. */
export const Notice = forwardRef<HTMLDivElement, NoticeProps>(function Notice(
  { tone = 'neutral', title, action, children, ...props },
  ref,
) {
  return (
    <Part as="div" data-part="notice" data-tone={tone} role={roles[tone]} {...props} ref={ref}>
      <Icon name={tone} glyph={icons[tone]} />
      <div data-part="notice-body">
        {title && <strong data-part="notice-title">{title}</strong>}
        <div data-part="notice-text">{children}</div>
        {action && <div data-part="notice-action">{action}</div>}
      </div>
    </Part>
  )
})
