import type { Meta } from '@storybook/react-vite'
import { paths } from '../../examples/site/src/app/paths.js'
import { type ScreenArgs, screen, screens } from './screen.js'

export default {
  ...screens,
  title: 'Screens/Account',
  tags: ['!autodocs'],
} satisfies Meta<ScreenArgs>

export const Profile = screen(paths.profile)
export const Security = screen(paths.security)
export const ChangePassword = screen(paths.changePassword)
export const Protection = screen(paths.protection)
export const Invite = screen(paths.invite)
export const AgencyMechanism = screen(paths.agencyMechanism)
export const Notifications = screen(paths.notifications)
export const Support = screen(paths.support)
