import type { Translated } from '../server/language.js'
import type { BonusSource } from '../state/records.js'

/** What each bonus and fee is called in the order center. */
export const LABELS: Record<BonusSource | 'general' | 'mandatory', Translated> = {
  'first-deposit': { pt: 'Bônus de primeiro depósito', en: 'First-deposit bonus', zh: '首充奖励' },
  'daily-wheel': { pt: 'Roleta diária', en: 'Daily wheel', zh: '每日转盘' },
  invitation: { pt: 'Convite de amigo', en: 'Invitation reward', zh: '邀请奖励' },
  'daily-relief': { pt: 'Reembolso diário', en: 'Daily loss relief', zh: '每日救援金' },
  'recharge-rebate': { pt: 'Bônus de recarga', en: 'Recharge rebate', zh: '充值返利' },
  'lottery-wheel': { pt: 'Roleta da sorte', en: 'Lottery wheel', zh: '幸运转盘' },
  'deposit-tier': {
    pt: 'Bônus da faixa de depósito',
    en: 'Deposit tier bonus',
    zh: '充值档位奖励',
  },
  'betting-rebate': { pt: 'Cashback de apostas', en: 'Betting rebate', zh: '投注返水' },
  vip: { pt: 'Novo nível VIP', en: 'New VIP level', zh: 'VIP 晋级奖励' },
  agency: { pt: 'Comissão de convidado', en: 'Agency commission', zh: '代理佣金' },
  general: { pt: 'Taxa geral', en: 'General fee', zh: '常规手续费' },
  mandatory: { pt: 'Taxa obrigatória', en: 'Mandatory fee', zh: '强制手续费' },
}
