import type { Translated } from '../server/language.js'

const en = {
  playMoney: 'Sandbox: the money here is not real.',
  expired: 'This link no longer works',
  expiredHint: 'Go back to the site and start again.',
  cashier: 'Test cashier',
  cashierHint: 'There is nothing to pay. Choose how this deposit ends.',
  order: 'Order',
  account: 'Account',
  status: 'Status',
  approve: 'Approve payment',
  refuse: 'Refuse',
  back: 'Back to the site',
}

/** The text of the cashier, and of every page. */
export const WORDS: Translated<typeof en> = {
  en,
  pt: {
    playMoney: 'Ambiente de teste: o dinheiro aqui não é real.',
    expired: 'Este link não funciona mais',
    expiredHint: 'Volte ao site e comece de novo.',
    cashier: 'Caixa de teste',
    cashierHint: 'Não há nada a pagar. Escolha como este depósito termina.',
    order: 'Pedido',
    account: 'Conta',
    status: 'Situação',
    approve: 'Aprovar pagamento',
    refuse: 'Recusar',
    back: 'Voltar ao site',
  },
  zh: {
    playMoney: '沙盒环境：这里的钱不是真钱。',
    expired: '此链接已失效',
    expiredHint: '请返回网站重新开始。',
    cashier: '测试收银台',
    cashierHint: '无需付款。请选择这笔充值的结果。',
    order: '订单',
    account: '账号',
    status: '状态',
    approve: '确认付款',
    refuse: '拒绝',
    back: '返回网站',
  },
}
