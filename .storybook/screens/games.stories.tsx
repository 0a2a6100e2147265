import { gameLinkQuery } from '@casino/sdk'
import type { Meta } from '@storybook/react-vite'
import { paths } from '../../examples/site/src/app/paths.js'
import { gameAt } from '../../packages/sandbox/src/games/catalogue.js'
import { type ScreenArgs, screen, screens } from './screen.js'

export default {
  ...screens,
  title: 'Screens/Games',
  tags: ['!autodocs'],
} satisfies Meta<ScreenArgs>

export const Lobby = screen(paths.lobby)
export const Search = screen(paths.search)
export const Live = screen(paths.live)
export const Game = screen(
  `${paths.game}?${gameLinkQuery({ provider: gameAt(0).provider.code, code: gameAt(0).code })}`,
)
