'use client'

import { useProfilePicture } from '@casino/hooks'
import { UserRound } from 'lucide-react'
import { forwardRef } from 'react'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Picture } from '../display/picture.js'

/** The member's picture, or an icon until there is one. The theme sizes it by its font size. */
export const Avatar = forwardRef<HTMLSpanElement, PartProps<'span'>>(function Avatar(props, ref) {
  const { data } = useProfilePicture()
  return (
    <Part as="span" data-part="avatar" data-state={data ? 'ready' : 'empty'} {...props} ref={ref}>
      <Picture src={data?.url} size={96} fallback={<Icon name="member" glyph={UserRound} />} />
    </Part>
  )
})
