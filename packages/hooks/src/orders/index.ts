export { ordersMessages } from './messages.js'
export { useFees } from './use-fees.js'
export { useOrderAssociations } from './use-order-associations.js'
export { useOrders } from './use-orders.js'
