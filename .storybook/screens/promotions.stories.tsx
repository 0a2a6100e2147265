import type { Meta } from '@storybook/react-vite'
import { paths } from '../../examples/site/src/app/paths.js'
import { type ScreenArgs, screen, screens } from './screen.js'

export default {
  ...screens,
  title: 'Screens/Promotions',
  tags: ['!autodocs'],
} satisfies Meta<ScreenArgs>

export const Promotions = screen(paths.promotions)
export const FirstDeposit = screen(paths.firstDeposit)
export const Invitation = screen(paths.invitation)
export const LotteryWheel = screen(paths.lotteryWheel)
export const LossRelief = screen(paths.lossRelief)
export const RechargeRebate = screen(paths.rechargeRebate)
export const Rebates = screen(paths.rebates)
export const Vip = screen(paths.vip)
