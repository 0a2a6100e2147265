import type { Meta } from '@storybook/react-vite'
import { paths } from '../../examples/site/src/app/paths.js'
import { type ScreenArgs, type ScreenStory, screen, screens } from './screen.js'

export default { ...screens, title: 'Screens/Home', tags: ['!autodocs'] } satisfies Meta<ScreenArgs>

export const Member = screen(paths.home)
export const Visitor = screen(paths.home, { account: null })
export const SignIn = screen(paths.login, { account: null })
export const Maintenance = screen(paths.home, { scenarios: ['maintenance'] })
export const NotFound = screen('/no-such-page')
export const Download = screen(paths.download)
export const Terms = screen(paths.terms)

export const OnAPhone: ScreenStory = { ...Member, globals: { viewport: { value: 'phone' } } }
