import { useGameLabels, useTranslate } from '@casino/hooks'
import { ButtonLink } from '@casino/ui'
import { Search } from 'lucide-react'
import type { ReactElement } from 'react'
import { Page } from '../app/page.js'
import { paths } from '../app/paths.js'
import { lobbyHref } from './links.js'
import { Catalogue, FavoriteGames, PopularGames } from './lobby-lists.js'
import { siteGamesMessages } from './messages.js'
import { lobbyTabs, useLobbyView } from './use-lobby-view.js'
import './games.css'

/** The lobby: the catalogue, the popular games and the favourites. */
export default function LobbyPage(): ReactElement {
  const t = useTranslate(siteGamesMessages)
  const labels = useGameLabels()
  const [{ tab, ...filter }, show] = useLobbyView()
  const items = [undefined, ...lobbyTabs].map((each) => ({
    href: lobbyHref({ tab: each }),
    label: t(`site.games.${each ?? 'all'}`),
    current: each === tab,
  }))
  const title =
    !tab && filter.category ? labels.category(filter.category) : t(`site.games.${tab ?? 'title'}`)

  return (
    <Page
      title={title}
      tabs={{ label: t('site.games.tabs'), items }}
      member={tab === 'favorites'}
      action={
        <ButtonLink className="lobby-search" href={paths.search}>
          <Search data-part="icon" />
          {t('site.games.search')}
        </ButtonLink>
      }
    >
      {tab === undefined && <Catalogue filter={filter} onFilterChange={show} />}
      {tab === 'popular' && <PopularGames />}
      {tab === 'favorites' && <FavoriteGames />}
    </Page>
  )
}
