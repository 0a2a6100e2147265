import { brand } from 'virtual:brand'
import { type MessageValues, useFormat, useTranslate } from '@casino/hooks'
import { paths } from '../app/paths.js'
import dailyWheel from '../art/daily-wheel.svg'
import firstDeposit from '../art/first-deposit.svg'
import invitation from '../art/invitation.svg'
import lossRelief from '../art/loss-relief.svg'
import lotteryWheel from '../art/lottery-wheel.svg'
import prize from '../art/prize.svg'
import rebates from '../art/rebates.svg'
import rechargeRebate from '../art/recharge-rebate.svg'
import vip from '../art/vip.svg'
import type { promotions } from '../brand/choices.js'
import { isOn } from '../brand/is-on.js'
import { siteActivitiesMessages } from './messages.js'
import { useFirstDeposit } from './use-first-deposit.js'

/** A promotion's id, which is also the name of its feature flag. */
type PromotionId = (typeof promotions)[number]

/** What a promotion's banner shows. */
export type Promotion = { id: PromotionId; href: string; art: string; title: string; text: string }

const table: readonly Pick<Promotion, 'id' | 'href' | 'art'>[] = [
  { id: 'first-deposit', href: paths.firstDeposit, art: firstDeposit },
  { id: 'daily-wheel', href: `${paths.promotions}?open=daily-wheel`, art: dailyWheel },
  { id: 'invitation', href: paths.invitation, art: invitation },
  { id: 'lottery-wheel', href: paths.lotteryWheel, art: lotteryWheel },
  { id: 'recharge-rebate', href: paths.rechargeRebate, art: rechargeRebate },
  { id: 'loss-relief', href: paths.lossRelief, art: lossRelief },
  { id: 'vip', href: paths.vip, art: vip },
  { id: 'rebates', href: paths.rebates, art: rebates },
  { id: 'tiers', href: `${paths.firstDeposit}?open=tiers`, art: prize },
]

/** The brand's promotion figures, formatted for the placeholders in the promotion texts. */
export function useFigures(): MessageValues {
  const format = useFormat()
  const headline = (amount: number): string => format.amount(amount, { short: true })
  const { welcomeBonus, firstDepositGift, invitation, lossRelief, rechargeRebate } =
    brand.promotions
  return {
    ...(welcomeBonus && {
      welcomeRate: format.percent(welcomeBonus.basisPoints),
      welcomeCap: headline(welcomeBonus.cap),
    }),
    ...(firstDepositGift && {
      gift: headline(firstDepositGift.amount),
      giftMin: headline(firstDepositGift.minDeposit),
    }),
    ...(invitation && { invitationReward: headline(invitation.reward) }),
    ...(lossRelief && { reliefRate: format.percent(lossRelief.basisPoints) }),
    ...(rechargeRebate && {
      rebateRate: format.percent(rechargeRebate.basisPoints),
      rebateMin: headline(rechargeRebate.minDeposit),
      rebateMultiple: format.number(rechargeRebate.multiple),
    }),
  }
}

type BannerKey = Extract<
  keyof typeof siteActivitiesMessages,
  `site.promotion.${string}` | `site.activities.gift${string}`
>

function textsOf(id: PromotionId): [title: BannerKey, text: BannerKey] {
  const { welcomeBonus, rechargeRebate } = brand.promotions
  if (id === 'first-deposit' && !welcomeBonus)
    return ['site.activities.gift', 'site.activities.gift.text']
  if (id === 'recharge-rebate' && rechargeRebate?.multiple === 0)
    return ['site.promotion.recharge-rebate', 'site.promotion.recharge-rebate.at-once']
  return [`site.promotion.${id}`, `site.promotion.${id}.text`]
}

/**
 * The enabled promotions, without the first-deposit bonus if the member has already claimed it.
 * Show them only on a route that is marked `invitesPlay`.
 */
export function usePromotions(): Promotion[] {
  const t = useTranslate(siteActivitiesMessages)
  const figures = useFigures()
  const { stage, reward } = useFirstDeposit()
  return table
    .filter(
      ({ id }) => isOn(id) && (id !== 'first-deposit' || stage === 'open' || stage === 'waiting'),
    )
    .map((promotion) => {
      if (promotion.id === 'first-deposit' && stage === 'waiting') {
        const text = reward ? t('site.promotion.waiting.text', { reward }) : ''
        return { ...promotion, title: t('site.promotion.waiting'), text }
      }
      const [title, text] = textsOf(promotion.id)
      return { ...promotion, title: t(title, figures), text: t(text, figures) }
    })
}
