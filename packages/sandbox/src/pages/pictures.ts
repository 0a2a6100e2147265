import { avatar } from '../art/avatar.js'
import { flag } from '../art/flag.js'
import { gameTile } from '../art/game-tile.js'
import { prizeIcon } from '../art/prize-icon.js'
import { siteBackground } from '../art/site-background.js'
import { siteLogo } from '../art/site-logo.js'
import { CATEGORIES, gameAt } from '../games/catalogue.js'
import { linkTo } from '../server/links.js'
import { Refusal } from '../server/refusal.js'
import type { Call, Route } from '../server/route.js'

/** How many avatars each gender has. Ids count the male ones first, from 1. */
export const AVATARS_EACH = 8

const PAINTERS = {
  game(id: string): string {
    const { category } = gameAt(Number(id) - 1)
    // The game's place within its category picks the motif, as it picks the name.
    const seed = Math.floor((Number(id) - 1) / CATEGORIES.length)
    return gameTile({ category: category === 'video' ? 'video-game' : category, seed })
  },
  avatar: (id: string): string =>
    avatar({
      gender: Number(id) > AVATARS_EACH ? 'female' : 'male',
      index: (Number(id) - 1) % AVATARS_EACH,
    }),
  prize: (id: string): string => prizeIcon(Number(id) - 1),
  flag,
  site: (id: string): string => (id === 'logo' ? siteLogo() : siteBackground()),
}

const FILE =
  /^(?:(?:game|avatar|prize)\/[1-9]\d{0,4}|flag\/[a-z_]+|site\/(?:logo|background))\.svg$/

/** SVG text as a data URI. */
export function dataUri(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

/** Where a picture is: on the sandbox, or in the address itself under `inline`. */
export function pictureUrl(
  { world, request }: Call<never>,
  kind: keyof typeof PAINTERS,
  id: string | number,
): string {
  if (world.settings.inline) return dataUri(PAINTERS[kind](String(id)))
  return linkTo(request, `/pictures/${kind}/${id}.svg`)
}

/** Serves the pictures. */
export const pictureRoutes: Route[] = Object.entries(PAINTERS).map(([kind, paint]) => ({
  method: 'get',
  path: `/__sandbox/pictures/${kind}/{file}`,
  answer({ fields }) {
    const file = fields.text('file')
    if (!FILE.test(`${kind}/${file}`)) throw new Refusal('not-found')
    const headers = { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=3600' }
    return new Response(paint(file.replace('.svg', '')), { headers })
  },
}))
