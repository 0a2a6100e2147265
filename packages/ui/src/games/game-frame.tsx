'use client'

import {
  type GameSession,
  useFormat,
  useGameInView,
  useGameSession,
  useTranslate,
} from '@casino/hooks'
import type { GameReference, LaunchedGame } from '@casino/sdk'
import { ArrowLeft, LoaderCircle } from 'lucide-react'
import { forwardRef, type ReactNode, useEffect, useImperativeHandle, useRef } from 'react'
import { MemberGate } from '../auth/member-gate.js'
import { ButtonLink } from '../controls/button-link.js'
import { Heading } from '../controls/heading.js'
import { Icon } from '../controls/icon.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { CategoryIcon } from './category-icon.js'
import { FavoriteButton } from './favorite-button.js'
import { frameSandbox } from './frame-sandbox.js'
import { FullScreenButton } from './full-screen-button.js'
import type { GameListProps } from './game-tile.js'
import { LaunchFailure } from './launch-failure.js'
import { playLabels } from './messages.js'
import { gamesLabels } from './shelf-messages.js'

/** Props of `GameFrame`. Its children stand under its bar, also in full screen. */
export type GameFrameProps = PartProps<
  'div',
  Pick<GameListProps, 'favoriteButton'> & {
    /** What `readGameLink` gives. Without a game, the frame says that the link is broken. */
    game: GameReference | undefined
    backHref: string
    /** Where the player checks their balances after an unclear outcome. */
    balanceHref: string
    /** Runs when the game has opened, such as to name the document after it. Keep it stable. */
    onLaunched?(launched: LaunchedGame): void
  }
>

function stateOf({ status, error }: GameSession): string {
  if (error?.kind === 'outcome-unknown') return 'unclear'
  return { idle: 'idle', pending: 'launching', success: 'playing', error: 'refused' }[status]
}

/** A page's worth of game: launches it once, and plays it in a sandboxed frame under a bar. */
export const GameFrame = forwardRef<HTMLDivElement, GameFrameProps>(function GameFrame(
  { game, backHref, balanceHref, onLaunched, favoriteButton = true, children, ...props },
  ref,
) {
  const t = useTranslate(playLabels)
  const tile = useTranslate(gamesLabels)
  const format = useFormat()
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(ref, () => root.current)
  const session = useGameSession({ game })
  const { data, error } = session
  useGameInView(data !== undefined)
  useEffect(() => {
    if (data) onLaunched?.(data)
  }, [data, onLaunched])

  const name = data?.game?.name ?? t('ui.play.title')
  const rtp = data?.game?.rtpBasisPoints
  const about = [
    data?.game?.providerName,
    rtp && tile('ui.game.rtp', { percent: format.percent(rtp) }),
  ]

  function stage(): ReactNode {
    if (!game) {
      return (
        <EmptyState title={t('ui.play.missing')} icon={<CategoryIcon />}>
          {t('ui.play.missing-hint')}
        </EmptyState>
      )
    }
    if (error)
      return <LaunchFailure error={error} balanceHref={balanceHref} onRetry={session.retry} />
    if (!data) {
      const icon = <Icon name="loading" glyph={LoaderCircle} />
      return <EmptyState role="status" title={t('ui.play.launching')} icon={icon} />
    }
    return (
      <iframe
        data-part="game-frame-window"
        title={name}
        src={data.url}
        sandbox={frameSandbox(data.url, document.baseURI)}
        allow="autoplay; fullscreen"
        referrerPolicy="no-referrer"
      />
    )
  }

  return (
    <Part
      as="div"
      data-part="game-frame"
      data-state={game ? stateOf(session) : 'missing'}
      {...props}
      ref={root}
    >
      <div data-part="game-frame-bar">
        <ButtonLink variant="quiet" href={backHref}>
          <Icon name="back" glyph={ArrowLeft} />
          {t('ui.play.back')}
        </ButtonLink>
        <div data-part="game-frame-heading">
          <Heading level={1} data-part="game-frame-title">
            {name}
          </Heading>
          <p data-part="game-frame-about">{about.filter(Boolean).join(' · ')}</p>
        </div>
        {favoriteButton && data?.game && <FavoriteButton game={data.game} />}
        {data && <FullScreenButton target={root} />}
      </div>
      {children}
      <div data-part="game-frame-stage">
        <MemberGate>{stage()}</MemberGate>
      </div>
    </Part>
  )
})
