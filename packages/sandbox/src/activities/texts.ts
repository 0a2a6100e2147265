import type { Translated } from '../server/language.js'
import type { Wire } from '../state/wire.js'

type Text = [title: string, subtitle: string, content: string, ...conditions: string[]]

/** The condition that every activity shares. */
export const ABUSE_RULE: Translated = {
  pt: 'Robôs, contas múltiplas e abuso de falhas levam ao cancelamento da recompensa.',
  en: 'Bots, multiple accounts and exploiting faults cancel the reward.',
  zh: '使用机器人、多个账号或利用漏洞将被取消奖励。',
}

/** What each activity says about itself. */
export const TEXTS: ({ type: Wire['ActivityType'] } & Translated<Text>)[] = [
  {
    type: 'ftd',
    pt: [
      'Bônus de primeiro depósito',
      '100% até R$ 1.500',
      'Seu primeiro depósito vale <strong>em dobro</strong>. A partir de R$ 100, você ganha mais R$ 10.',
      'Vale uma vez, para o primeiro depósito aprovado.',
    ],
    en: [
      'First-deposit bonus',
      '100% up to R$1,500',
      'Your first deposit counts <strong>twice</strong>. From R$100, you get R$10 more.',
      'It is paid once, on the first approved deposit.',
    ],
    zh: [
      '首充奖励',
      '100% 奖励，最高 R$1,500',
      '首次充值金额<strong>翻倍</strong>。充值满 R$100 再送 R$10。',
      '仅限首笔获批的充值，只发放一次。',
    ],
  },
  {
    type: 'dailywheel',
    pt: [
      'Roleta diária',
      'Um giro grátis por dia',
      'Gire uma vez por dia e receba o prêmio <strong>no saldo</strong>.',
      'O giro é renovado à meia-noite de Brasília e não acumula.',
    ],
    en: [
      'Daily wheel',
      'One free spin a day',
      'Spin once a day, and the prize goes <strong>to your balance</strong>.',
      'The spin renews at midnight in São Paulo and does not carry over.',
    ],
    zh: [
      '每日转盘',
      '每天免费转一次',
      '每天可转一次，奖金<strong>直接计入余额</strong>。',
      '次数于圣保罗时间午夜更新，不可累积。',
    ],
  },
  {
    type: 'invitationactivity',
    pt: [
      'Convide amigos',
      'R$ 100 por amigo',
      'Compartilhe seu código e ganhe <strong>R$ 100</strong> por amigo que entrar com ele.',
      'O amigo precisa depositar R$ 50 ou mais, no total.',
      'Cada amigo conta uma vez.',
    ],
    en: [
      'Invite friends',
      'R$100 for each friend',
      'Share your code and get <strong>R$100</strong> for each friend who joins with it.',
      'The friend must deposit R$50 or more in all.',
      'Each friend counts once.',
    ],
    zh: [
      '邀请好友',
      '每位好友奖励 R$100',
      '分享邀请码，每位好友加入可得 <strong>R$100</strong>。',
      '好友须累计充值 R$50 或以上。',
      '每位好友只计一次。',
    ],
  },
  {
    type: 'dailyrescue',
    pt: [
      'Reembolso diário',
      '8% da perda de ontem',
      'Receba de volta <strong>8%</strong> da perda líquida do dia anterior.',
      'A perda líquida é o total apostado menos os prêmios.',
      'Resgate até a meia-noite de Brasília do dia seguinte à perda.',
    ],
    en: [
      'Daily loss relief',
      "8% of yesterday's loss",
      "Get back <strong>8%</strong> of the previous day's net loss.",
      'The net loss is stakes less payouts.',
      'Claim it on the day after the loss, by midnight in São Paulo.',
    ],
    zh: [
      '每日救援金',
      '返还昨日亏损的 8%',
      '返还前一天净亏损的 <strong>8%</strong>。',
      '净亏损为投注额减去派彩。',
      '须在亏损次日的圣保罗时间午夜前领取。',
    ],
  },
  {
    type: 'rechargerebate',
    pt: [
      'Bônus de recarga',
      '20% em depósitos a partir de R$ 100',
      'Cada depósito de R$ 100 ou mais dá direito a <strong>20%</strong> de bônus.',
      'Para liberar, os depósitos seguintes precisam somar 5 vezes o valor.',
      'O bônus expira 30 dias após o depósito.',
    ],
    en: [
      'Recharge rebate',
      '20% on deposits from R$100',
      'Each deposit of R$100 or more earns a <strong>20%</strong> rebate.',
      'To unlock it, later deposits must total 5 times the amount.',
      'The rebate lapses 30 days after the deposit.',
    ],
    zh: [
      '充值返利',
      '单笔满 R$100 返 20%',
      '每笔 R$100 或以上的充值可获 <strong>20%</strong> 返利。',
      '后续充值累计达到该笔金额的 5 倍方可领取。',
      '返利于充值 30 天后失效。',
    ],
  },
  {
    type: 'lotterywheel',
    pt: [
      'Roleta da sorte',
      'Prêmios de até R$ 100',
      'Use seus giros e receba o prêmio <strong>no saldo</strong>.',
      'Cada R$ 200 depositados dão um giro.',
      'Os giros não expiram.',
    ],
    en: [
      'Lottery wheel',
      'Prizes of up to R$100',
      'Use your spins, and each prize goes <strong>to your balance</strong>.',
      'Every R$200 deposited gives one spin.',
      'Spins do not lapse.',
    ],
    zh: [
      '幸运转盘',
      '奖金最高 R$100',
      '使用抽奖次数，奖金<strong>直接计入余额</strong>。',
      '每累计充值 R$200 获得一次机会。',
      '抽奖次数不会过期。',
    ],
  },
]
