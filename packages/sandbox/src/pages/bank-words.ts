import type { Translated } from '../server/language.js'

const en = {
  title: 'Test bank',
  hint: 'Paste the Pix code from the site, as you would in your bank’s app.',
  code: 'Pix code',
  next: 'Continue',
  pay: 'Pay',
  another: 'Pay another code',
  paid: 'Paid. You can go back to the site.',
  unknown: 'This code is not from this sandbox. Copy the whole of it from the site again.',
  completed: 'This code has already been paid. Nothing was charged again.',
  failed: 'This deposit was refused, so its code can’t be paid.',
  expired: 'This code has expired. Start a new deposit on the site.',
  cancelled: 'This deposit was cancelled, so its code can’t be paid.',
}

/** The text of the bank's page. */
export const BANK_WORDS: Translated<typeof en> = {
  en,
  pt: {
    title: 'Banco de teste',
    hint: 'Cole o código Pix do site, como você faria no app do seu banco.',
    code: 'Pix Copia e Cola',
    next: 'Continuar',
    pay: 'Pagar',
    another: 'Pagar outro código',
    paid: 'Pagamento feito. Você já pode voltar ao site.',
    unknown: 'Este código não é deste ambiente de teste. Copie-o de novo no site, por inteiro.',
    completed: 'Este código já foi pago. Nada foi cobrado de novo.',
    failed: 'Este depósito foi recusado, e o código não pode mais ser pago.',
    expired: 'Este código expirou. Faça um novo depósito no site.',
    cancelled: 'Este depósito foi cancelado, e o código não pode mais ser pago.',
  },
  zh: {
    title: '测试银行',
    hint: '像在银行应用中一样，粘贴网站上的 Pix 付款码。',
    code: 'Pix 付款码',
    next: '继续',
    pay: '付款',
    another: '支付另一个付款码',
    paid: '付款成功，您可以返回网站了。',
    unknown: '此付款码不属于本沙盒。请回到网站重新完整复制。',
    completed: '此付款码已支付，没有重复扣款。',
    failed: '这笔充值已被拒绝，付款码无法再支付。',
    expired: '此付款码已过期，请在网站上重新充值。',
    cancelled: '这笔充值已取消，付款码无法再支付。',
  },
}
