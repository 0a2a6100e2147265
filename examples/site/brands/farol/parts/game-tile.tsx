import { type OwnTileProps, useLocalText } from '@casino/site'
import { Badge } from '@casino/ui'
import type { ReactElement } from 'react'

/** The site's tile, with a mark on the tournament's games. */
export default function Tile({ Original, ...props }: OwnTileProps): ReactElement {
  const text = useLocalText()
  return (
    <div className="farol-tile">
      <Original {...props} />
      {props.game.category === 'crash' && (
        <Badge>{text({ 'pt-BR': 'Torneio', en: 'Tournament' })}</Badge>
      )}
    </div>
  )
}
