'use client'

import {
  type GameSession,
  useFormat,
  useGameSession,
  useSession,
  useTranslate,
} from '@casino/hooks'
import type { GameReference, LaunchedGame } from '@casino/sdk'
import { ArrowLeft, LoaderCircle, RotateCw } from 'lucide-react'
import {
  forwardRef,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useImperativeHandle,
  useRef,
} from 'react'
import { MemberGate } from '../auth/member-gate.js'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import { Heading } from '../controls/heading.js'
import { Icon } from '../controls/icon.js'
import { Link } from '../controls/link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { IdentityGate } from '../identity/identity-gate.js'
import { CategoryIcon } from './category-icon.js'
import { FavoriteButton } from './favorite-button.js'
import { FullScreenButton } from './full-screen-button.js'
import { FundingOffer } from './funding-offer.js'
import { GamePreview } from './game-preview.js'
import type { GameListProps } from './game-tile.js'
import { GameWindow, type GameWindowSettings } from './game-window.js'
import { LaunchFailure } from './launch-failure.js'
import { uiGamesMessages } from './messages.js'
import { useListedGame } from './use-listed-game.js'

/** Props of `GameFrame`. Its children are rendered under the top bar, also in full screen. */
export type GameFrameProps = PartProps<
  'div',
  Pick<GameListProps, 'favoriteButton'> &
    GameWindowSettings & {
      /** What `readGameLink` gives. Without a game, the frame says that the link is broken. */
      game: GameReference | undefined
      backHref: string
      /** Where the player checks their balances after an unclear outcome. */
      balanceHref: string
      /** Where the game's own deposit button leads. Defaults to `balanceHref`. */
      cashierHref?: string
      /** Leaves the game, for the bar's link and the game's own. By default both go to `backHref`. */
      onExit?(): void
      /** Runs when the game has opened, such as to name the document after it. Keep it stable. */
      onLaunched?(launched: LaunchedGame): void
    }
>

function stateOf({ status, error, needsIdentity }: GameSession): string {
  if (needsIdentity) return 'identity'
  if (error?.kind === 'outcome-unknown') return 'unclear'
  return { idle: 'idle', pending: 'launching', success: 'playing', error: 'refused' }[status]
}

/** A full-page game: launches it once, and shows it in a sandboxed frame under a top bar. */
export const GameFrame = forwardRef<HTMLDivElement, GameFrameProps>(function GameFrame(
  {
    game,
    backHref,
    balanceHref,
    cashierHref = balanceHref,
    onExit,
    onLaunched,
    messages,
    permissions,
    favoriteButton = true,
    children,
    ...props
  },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const format = useFormat()
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(ref, () => root.current)
  // The game's exit and cashier events click these links, so that they go through the app's router.
  const back = useRef<HTMLAnchorElement>(null)
  const cashier = useRef<HTMLAnchorElement>(null)
  const session = useGameSession({ game })
  const { data, error } = session
  useEffect(() => {
    if (data) onLaunched?.(data)
  }, [data, onLaunched])

  // A visitor can't launch the game, so what they see of it comes from the catalogue.
  const isVisitor = useSession().status === 'visitor'
  const listed = useListedGame(isVisitor ? game : undefined)

  const name = (data?.game ?? listed.game)?.name ?? t('ui.play.title')
  const rtp = data?.game?.rtpBasisPoints
  // The figure comes first, since a narrow bar cuts off the end.
  const about = [
    rtp && t('ui.game.rtp', { percent: format.percent(rtp) }),
    data?.game?.providerName,
  ]

  function exit(event: MouseEvent): void {
    if (!onExit || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    onExit()
  }

  function stage(): ReactNode {
    if (!game) {
      return (
        <EmptyState title={t('ui.play.missing')} icon={<CategoryIcon />}>
          {t('ui.play.missing-hint')}
        </EmptyState>
      )
    }
    if (session.needsIdentity) return <IdentityGate purpose="play" isClosed />
    if (error)
      return <LaunchFailure error={error} balanceHref={balanceHref} onRetry={session.retry} />
    if (!data) {
      const icon = <Icon name="loading" glyph={LoaderCircle} />
      return <EmptyState role="status" title={t('ui.play.launching')} icon={icon} />
    }
    return (
      <GameWindow
        title={name}
        url={data.url}
        messages={messages}
        permissions={permissions}
        onExit={onExit ?? (() => back.current?.click())}
        onCashier={() => cashier.current?.click()}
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
        <ButtonLink variant="quiet" href={backHref} onClick={exit} ref={back}>
          <Icon name="back" glyph={ArrowLeft} />
          <span data-part="game-frame-back-label">{t('ui.play.back')}</span>
        </ButtonLink>
        <div data-part="game-frame-heading">
          <Heading level={1} data-part="game-frame-title">
            {name}
          </Heading>
          <p data-part="game-frame-about">{about.filter(Boolean).join(' · ')}</p>
        </div>
        {favoriteButton && data?.game && <FavoriteButton game={data.game} />}
        {data && (
          <>
            <Button
              variant="icon"
              aria-label={t('ui.play.reload')}
              title={t('ui.play.reload')}
              onClick={session.relaunch}
            >
              <Icon name="refresh" glyph={RotateCw} />
            </Button>
            <FullScreenButton target={root} />
            <Link href={cashierHref} hidden ref={cashier} />
          </>
        )}
      </div>
      {children}
      {game && !session.needsIdentity && (
        <FundingOffer
          platform={game.provider}
          isPlaying={data !== undefined}
          onFunded={session.relaunch}
        />
      )}
      <div data-part="game-frame-stage">
        {isVisitor && game && <GamePreview {...listed} category={game.category} />}
        <MemberGate>{stage()}</MemberGate>
      </div>
    </Part>
  )
})
