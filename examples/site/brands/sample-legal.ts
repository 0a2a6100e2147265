import type { Legal } from '@casino/site/brand'

const section = (
  heading: string,
  ...paragraphs: string[]
): { heading: string; paragraphs: string[] } => ({
  heading,
  paragraphs,
})

/** What the three sample brands say. They are demonstrations, and so are these texts. */
export const sampleLegal: Legal = {
  terms: {
    'pt-BR': [
      section(
        'Um site de demonstração',
        'Este site serve apenas para entretenimento. Saldos, depósitos, apostas e saques são de mentira e não podem ser trocados por dinheiro.',
      ),
      section(
        'Sua conta',
        'É preciso ter 18 anos ou mais e aceitar estes termos para abrir uma conta.',
        'A conta é pessoal. Não compartilhe sua senha nem sua senha de saque.',
      ),
      section(
        'Jogo limpo',
        'O uso de robôs, de várias contas ou de falhas do sistema pode levar ao cancelamento de recompensas e ao bloqueio da conta.',
      ),
      section(
        'Jogo responsável',
        'Você pode definir limites, fazer uma pausa ou se autoexcluir na central de segurança. Os saques continuam disponíveis.',
      ),
    ],
    en: [
      section(
        'A demonstration site',
        'This site is for entertainment only. Balances, deposits, bets and withdrawals are pretend, and cannot be exchanged for money.',
      ),
      section(
        'Your account',
        'You must be 18 or over and accept these terms to open an account.',
        'The account is yours alone. Do not share your password or your withdrawal password.',
      ),
      section(
        'Fair play',
        'Using bots, several accounts or faults in the system may get rewards cancelled and the account blocked.',
      ),
      section(
        'Responsible play',
        'You can set limits, take a break or exclude yourself in the security center. Withdrawals stay open.',
      ),
    ],
    'zh-CN': [
      section('演示网站', '本网站仅供娱乐。余额、充值、投注和提现均为模拟，不能兑换成真钱。'),
      section(
        '您的账户',
        '开户须年满 18 周岁并接受本条款。',
        '账户仅限本人使用，请勿泄露登录密码或提现密码。',
      ),
      section('公平游戏', '使用机器人、多个账户或系统漏洞，可能导致奖励被取消、账户被封禁。'),
      section('理性游戏', '您可以在安全中心设置限额、暂停或自我排除。提现不受影响。'),
    ],
  },
  privacy: {
    'pt-BR': [
      section(
        'O que guardamos',
        'Os dados do cadastro e o histórico da conta ficam na memória do servidor de demonstração e somem quando ele para. Não informe dados reais.',
      ),
      section(
        'No seu navegador',
        'Guardamos sua sessão, seu idioma e suas preferências. Não usamos rastreadores nem anúncios.',
      ),
    ],
    en: [
      section(
        'What we keep',
        'Your registration and account history stay in the memory of the demonstration server, and vanish when it stops. Do not enter real details.',
      ),
      section(
        'In your browser',
        'We keep your session, your language and your preferences. We use no trackers and no advertising.',
      ),
    ],
    'zh-CN': [
      section(
        '我们保存的内容',
        '注册信息和账户记录仅保存在演示服务器的内存中，服务器停止后即消失。请勿填写真实信息。',
      ),
      section('在您的浏览器中', '我们会保存您的会话、语言和偏好设置，不使用跟踪器或广告。'),
    ],
  },
}
