import { useGames } from '@casino/hooks'
import { gameHref, Page, useLocalText, useOffersHidden } from '@casino/site'
import { GameRow } from '@casino/ui'
import type { ReactElement } from 'react'

/** A page of the brand's own, on the kit's hooks and components. */
export default function Tournament(): ReactElement {
  const text = useLocalText()
  const games = useGames({ category: 'crash' })
  const title = text({ 'pt-BR': 'Jogos da semana', en: 'Games of the week' })
  return (
    <Page title={text({ 'pt-BR': 'Torneio', en: 'Tournament' })}>
      {!useOffersHidden() && <GameRow title={title} query={games} gameHref={gameHref} />}
    </Page>
  )
}
