import { forMember, type MemberCall } from '../server/operation.js'
import { paginate, recordsIn } from '../server/paging.js'
import type { Route } from '../server/route.js'
import { STATUSES } from '../wallet/transfers.js'
import { WITHDRAWAL } from '../wallet/withdrawals.js'
import { isoTime, wallTime } from '../world/calendar.js'
import { decimal, longDecimal, reais, sum } from '../world/money.js'
import { LABELS } from './labels.js'
import { type Order, ordersOf } from './orders.js'

type Child = Order & Required<Pick<Order, 'parent'>>

function childrenIn(call: MemberCall<'start_at' | 'end_at'>): Child[] {
  return recordsIn(call, ordersOf(call.member)).filter((order): order is Child => !!order.parent)
}

/** Orders, fees, and which belongs to which. */
export const orderRoutes: Route[] = [
  forMember('get', '/api/ordercenter/details', (call) => {
    const orders = recordsIn(call, ordersOf(call.member))
    const total = (wanted: Order['type']): number =>
      sum(orders, ({ type, status, amount }) =>
        type === wanted && status === 'completed' ? amount : 0,
      )
    const only = call.fields.optional('type')
    const rows = orders.filter(({ type }) => !only || type === only)
    return {
      details: paginate(call, rows, ({ orderNumber, type, amount, status, label, at }) => ({
        bill_no: orderNumber,
        type,
        money: decimal(amount),
        status: String(STATUSES[status].code),
        description: label ? LABELS[label][call.language] : null,
        created_at: wallTime(at),
      })),
      total_recharge_amount: decimal(total('recharge')),
      total_withdraw_amount: longDecimal(total('withdraw')),
      total_bonus_amount: reais(total('bonus')),
      total_fee_amount: reais(total('fee')),
    }
  }),

  forMember('get', '/api/ordercenter/fee', (call) => {
    const fees = childrenIn(call).filter(({ type }) => type === 'fee')
    return {
      fee: paginate(call, fees, ({ orderNumber, parent, label, amount, at }) => ({
        id: orderNumber,
        bill_no: parent.orderNumber,
        type: label === 'general' ? 'general' : 'mandatory',
        order_money: reais(parent.amount),
        rate: label === 'general' ? WITHDRAWAL.feeRate : WITHDRAWAL.mandatoryFeeRate,
        money: decimal(amount),
        created_at: isoTime(at),
      })),
    }
  }),

  forMember('get', '/api/ordercenter/association', (call) => ({
    association: paginate(call, childrenIn(call), ({ type, parent, label, ...order }) => ({
      id: order.orderNumber,
      bill_no: parent.orderNumber,
      order_type: type === 'fee' ? 'withdraw' : 'recharge',
      order_money: decimal(parent.amount),
      type: type === 'fee' ? 'fee' : 'bonus',
      money: reais(order.amount),
      description: label && LABELS[label][call.language],
      created_at: wallTime(order.at),
    })),
  })),
]
