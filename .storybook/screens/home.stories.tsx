import type { Meta } from '@storybook/react-vite'
import { paths } from '../../examples/site/src/app/paths.js'
import { screen, screens } from './screen.js'

export default { ...screens, title: 'Screens/Home', tags: ['!autodocs'] } satisfies Meta<{
  path: string
}>

export const Member = screen(paths.home)
