import type { Translated } from '../server/language.js'

/** How commissions are settled, as titles and texts. */
export const SETTLEMENT: Translated<[title: string, content: string][]> = {
  pt: [
    ['Quando', 'A comissão entra no saldo assim que o depósito é aprovado ou a aposta termina.'],
    ['Quem conta', 'Diretos são os seus convidados. Indiretos são os convidados deles.'],
    ['Qual faixa vale', 'A faixa depende do total dos seus convidados diretos.'],
  ],
  en: [
    ['When', 'Commission reaches your balance as soon as a deposit is approved or a bet ends.'],
    ['Who counts', 'Direct invitees are those you invited. Indirect ones are those they invited.'],
    ['Which tier holds', 'The tier follows the total of your direct invitees.'],
  ],
  zh: [
    ['结算时间', '充值获批或投注结束后，佣金立即计入余额。'],
    ['计算对象', '直属下级是您邀请的人，间接下级是他们邀请的人。'],
    ['适用档位', '档位取决于直属下级的累计金额。'],
  ],
}
