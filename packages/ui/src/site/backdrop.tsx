'use client'

import { forwardRef, useSyncExternalStore } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** Props of `Backdrop`. */
export type BackdropProps = PartProps<'div', { imageUrl?: string; videoUrl?: string }>

const VIDEO_WANTED = '(min-width: 600.02px) and (prefers-reduced-motion: no-preference)'

function subscribe(listener: () => void): () => void {
  const query = window.matchMedia?.(VIDEO_WANTED)
  query?.addEventListener('change', listener)
  return () => query?.removeEventListener('change', listener)
}

/** A page's background: the image and, above 600 px unless motion is reduced, a looping video. */
export const Backdrop = forwardRef<HTMLDivElement, BackdropProps>(function Backdrop(
  { imageUrl, videoUrl, ...props },
  ref,
) {
  // Left out, not hidden: a hidden video is still downloaded.
  const wanted = useSyncExternalStore(
    subscribe,
    () => window.matchMedia?.(VIDEO_WANTED).matches,
    () => false,
  )
  return (
    <Part as="div" data-part="backdrop" aria-hidden {...props} ref={ref}>
      {imageUrl && (
        <img data-part="backdrop-image" src={imageUrl} alt="" width={1600} height={900} />
      )}
      {wanted && videoUrl && (
        <video
          data-part="backdrop-video"
          src={videoUrl}
          autoPlay
          muted
          loop
          playsInline
          disablePictureInPicture
          tabIndex={-1}
        />
      )}
    </Part>
  )
})
