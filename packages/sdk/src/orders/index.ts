export { type Fee, listFees } from './list-fees.js'
export { listOrderAssociations, type OrderAssociation } from './list-order-associations.js'
export {
  type ListOrdersParameters,
  listOrders,
  type Order,
  type OrderPage,
  type OrderTotals,
} from './list-orders.js'
export type { OrderType } from './order-type.js'
