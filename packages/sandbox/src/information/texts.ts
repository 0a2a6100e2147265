import type { Translated } from '../server/language.js'

/** A title, and its content as HTML. */
export type Notice = Translated<[title: string, content: string]>

/** The ways to reach support. The addresses are reserved for examples. */
export const SUPPORT: ({ link: string } & Notice)[] = [
  {
    link: 'https://example.com/chat',
    pt: ['Chat ao vivo', '24 horas por dia, 7 dias por semana'],
    en: ['Live chat', '24 hours a day, 7 days a week'],
    zh: ['在线客服', '7×24 小时服务'],
  },
  {
    link: 'mailto:suporte@example.com',
    pt: ['E-mail', 'Respondemos em até um dia'],
    en: ['E-mail', 'We answer within a day'],
    zh: ['电子邮件', '一天内回复'],
  },
]

/** The announcements, newest first. The first is shown on arrival. */
export const ANNOUNCEMENTS: Notice[] = [
  {
    pt: [
      'Aqui o dinheiro é de brincadeira',
      '<p>Este é um <strong>ambiente de teste</strong>. Deposite, jogue e saque à vontade: nada é cobrado e nada é pago.</p>',
    ],
    en: [
      'The money here is play money',
      '<p>This is a <strong>sandbox</strong>. Deposit, play and withdraw as you like: nothing is charged and nothing is paid.</p>',
    ],
    zh: [
      '这里使用的是虚拟资金',
      '<p>这是<strong>沙盒环境</strong>。您可以随意充值、游戏和提现，不会产生真实收付款。</p>',
    ],
  },
  {
    pt: [
      'Defina seus limites',
      '<p>Na central de segurança você pode:</p><ul><li>limitar depósitos, perdas e tempo de jogo;</li><li>fazer uma pausa ou se autoexcluir.</li></ul>',
    ],
    en: [
      'Set your limits',
      '<p>In the security center you can:</p><ul><li>limit deposits, losses and playing time;</li><li>take a pause or exclude yourself.</li></ul>',
    ],
    zh: [
      '设置您的限额',
      '<p>在安全中心，您可以：</p><ul><li>限制充值、亏损和游戏时间；</li><li>暂停账户或自我排除。</li></ul>',
    ],
  },
  {
    pt: [
      'Saques com qualquer chave Pix',
      '<p>Cadastre um CPF, CNPJ, celular, e-mail ou chave aleatória para receber.</p>',
    ],
    en: [
      'Withdraw with any Pix key',
      '<p>Save a CPF, CNPJ, phone, e-mail or random key to be paid.</p>',
    ],
    zh: ['支持各类 Pix 密钥提现', '<p>可使用 CPF、CNPJ、手机号、邮箱或随机密钥收款。</p>'],
  },
]

/** Every member's first notification. */
export const WELCOME: Notice = {
  pt: ['Boas-vindas!', '<p>Sua conta está pronta. Nunca compartilhe suas senhas.</p>'],
  en: ['Welcome!', '<p>Your account is ready. Never share your passwords.</p>'],
  zh: ['欢迎！', '<p>您的账户已开通。请勿向他人透露密码。</p>'],
}

/** The title of the notification that each settled order sends. */
export const SETTLED: Record<
  'deposits' | 'withdrawals',
  Record<'completed' | 'failed', Translated>
> = {
  deposits: {
    completed: { pt: 'Depósito aprovado', en: 'Deposit approved', zh: '充值成功' },
    failed: { pt: 'Depósito recusado', en: 'Deposit refused', zh: '充值被拒绝' },
  },
  withdrawals: {
    completed: { pt: 'Saque pago', en: 'Withdrawal paid', zh: '提现已支付' },
    failed: { pt: 'Saque recusado e estornado', en: 'Withdrawal refunded', zh: '提现已退回' },
  },
}
