import { requireDepositAllowed } from '../protection/guards.js'
import { linkTo } from '../server/links.js'
import { forMember, forMoney } from '../server/operation.js'
import { Refusal } from '../server/refusal.js'
import type { Route } from '../server/route.js'
import { decimal, reais } from '../world/money.js'
import { issueKey } from '../world/world.js'
import { openDeposit } from './deposits.js'
import { requireWithin, transferPage } from './transfers.js'

const CATEGORIES = [
  { type: 'pix', name: { pt: 'Pix', en: 'Pix', zh: 'Pix' } },
  { type: 'ted', name: { pt: 'Transferência', en: 'Transfer', zh: '转账' } },
]

const METHODS = [
  { id: 1, type: 'pix', min: 10_00, max: 5000_00, name: { pt: 'Pix', en: 'Pix', zh: 'Pix' } },
  {
    id: 2,
    type: 'pix',
    min: 500_00,
    max: 50_000_00,
    name: { pt: 'Pix para valores altos', en: 'Pix for large amounts', zh: 'Pix 大额' },
  },
  {
    id: 3,
    type: 'ted',
    min: 50_00,
    max: 20_000_00,
    name: { pt: 'Transferência bancária', en: 'Bank transfer', zh: '银行转账' },
  },
]

function returnUrlFor(request: Request): string {
  const origin = request.headers.get('Origin') ?? ''
  return `${/^https?:\/\/[^/\s]+$/.test(origin) ? origin : ''}/recharge-payment`
}

/** Payment methods, deposits and their records. */
export const depositRoutes: Route[] = [
  forMember('get', '/api/payments/list', ({ language, listed }) => ({
    data: listed(CATEGORIES).map(({ type, name }) => ({ type, name: name[language] })),
  })),

  forMember('get', '/api/payment/online/list', ({ language, listed }) => ({
    data: listed(METHODS).map(({ id, type, name, min, max }) => ({
      id,
      type,
      desc: name[language],
      min: decimal(min),
      max: reais(max),
    })),
  })),

  forMoney('post', '/api/recharge/online', ({ world, request, member, fields, language }) => {
    const amount = fields.amount('money')
    const method = METHODS.find(({ id }) => String(id) === fields.text('payment_id'))
    if (method?.type !== fields.text('payment_type'))
      throw new Refusal('unknown-method', 'payment_id')
    requireWithin(amount, method)
    requireDepositAllowed(world, member, amount)

    const ticket = issueKey(world, 'cashier')
    world.checkouts.set(ticket, {
      member,
      deposit: openDeposit(world, member, amount, method.type),
      returnUrl: world.settings.returnUrl ?? returnUrlFor(request),
    })
    return { pay_url: linkTo(request, `/cashier/${ticket}?lang=${language}`) }
  }),

  forMember('post', '/api/recharge/list', (call) => transferPage(call, call.member.deposits)),
]
