import { brand } from 'virtual:brand'
import { useGames, useTranslate } from '@casino/hooks'
import { GameGrid, LiveStream } from '@casino/ui'
import type { ReactElement } from 'react'
import { Page } from '../app/page.js'
import poster from '../art/live.svg'
import { siteGamesMessages } from './messages.js'
import { tiles } from './tiles.js'
import './games.css'

/** The stream, and the games with a live dealer. */
export default function LivePage(): ReactElement {
  const t = useTranslate(siteGamesMessages)
  return (
    <Page title={t('site.games.live')}>
      <section className="live-stage">
        <div>
          <h2>{t('site.games.live-headline')}</h2>
          <p>{t('site.games.live-lead')}</p>
        </div>
        <LiveStream src={brand.liveStreamUrl} poster={poster} />
      </section>
      <h2 className="live-tables">{t('site.games.live-tables')}</h2>
      <GameGrid query={useGames({ category: 'live' })} {...tiles} />
    </Page>
  )
}
