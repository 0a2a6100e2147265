'use client'

import { useRestriction, useSiteConfig, useTranslate } from '@casino/hooks'
import { isUnsupported, safeUrl } from '@casino/sdk'
import { forwardRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { uiControlMessages } from '../controls/messages.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Picture } from '../display/picture.js'
import { type ViewState, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { WithheldNotice } from '../protection/withheld-notice.js'
import { uiGamesMessages } from './messages.js'

/** Props of `LiveStream`. */
export type LiveStreamProps = PartProps<
  'div',
  {
    /** A stream that browsers play by themselves. Defaults to the one that the back end names. */
    src?: string
    /** A picture for before the stream plays, and for when there is none. */
    poster?: string
  }
>

/** A stream in the browser's own player. Nothing loads or sounds until the player presses play. */
export const LiveStream = forwardRef<HTMLDivElement, LiveStreamProps>(function LiveStream(
  { src, poster, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const control = useTranslate(uiControlMessages)
  const given = safeUrl(src)
  const config = useSiteConfig({ query: { enabled: !given } })
  const url = given ?? config.data?.liveStreamUrl
  const [broken, setBroken] = useState<string>()
  // The URL comes from a prop or the site config, which no hook withholds, so check the restriction
  // here.
  const { mayShowOffers, isLoading } = useRestriction()

  function stateOf(): ViewState {
    if (!mayShowOffers) return isLoading ? 'loading' : 'restricted'
    if (url) return url === broken ? 'error' : 'ready'
    return config.data || isUnsupported(config.error) ? 'empty' : viewState(config)
  }
  const state = stateOf()

  return (
    <Part as="div" data-part="live-stream" data-state={state} {...props} ref={ref}>
      {state === 'loading' && <Skeleton count={1} />}
      {state === 'restricted' && <WithheldNotice />}
      {state === 'ready' && (
        // biome-ignore lint/a11y/useMediaCaption: a live stream carries its captions within it
        <video
          data-part="live-stream-video"
          aria-label={t('ui.stream.label')}
          src={url}
          poster={poster}
          preload="none"
          controls
          playsInline
          onError={() => setBroken(url)}
        />
      )}
      {state === 'empty' && (
        <div data-part="live-stream-message">
          <Picture src={poster} size={160} fallback={null} />
          {t('ui.stream.empty')}
        </div>
      )}
      {state === 'error' && (
        <div data-part="live-stream-message" role="alert">
          {t('ui.stream.failed')}
          <Button onClick={() => (url ? setBroken(undefined) : config.refetch())}>
            {control('ui.retry')}
          </Button>
        </div>
      )}
    </Part>
  )
})
