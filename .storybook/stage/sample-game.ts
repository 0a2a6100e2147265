import type { Game } from '@casino/sdk'
import { gameTile } from '../../packages/sandbox/src/art/game-tile.js'
import { gameAt } from '../../packages/sandbox/src/games/catalogue.js'
import { dataUri } from '../../packages/sandbox/src/pages/pictures.js'

const { id, code, name, category, provider, tags, rtp } = gameAt(0)

/** The sandbox's first game, for stories that take one as a prop. */
export const sampleGame: Game = {
  id: String(id),
  code,
  name,
  category,
  provider: provider.code,
  providerName: provider.name,
  tags,
  imageUrl: dataUri(gameTile({ category: 'slot', seed: 0 })),
  rtpBasisPoints: rtp * 100,
}
