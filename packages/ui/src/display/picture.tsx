'use client'

import { type ReactElement, type ReactNode, useState } from 'react'
import type { PartProps } from '../controls/part-props.js'

type PictureProps = PartProps<'img', { src: string | undefined; size: number; fallback: ReactNode }>

/** A square, decorative image from the server, or `fallback` if it is missing or doesn't load. */
export function Picture({ src, size, fallback, ...props }: PictureProps): ReactElement {
  const [broken, setBroken] = useState<string>()
  if (!src || src === broken) return <>{fallback}</>
  return (
    <img
      alt=""
      width={size}
      height={size}
      loading="lazy"
      decoding="async"
      {...props}
      src={src}
      onError={() => setBroken(src)}
    />
  )
}
