export { feesQuery } from './fees-query.js'
export { orderAssociationsQuery } from './order-associations-query.js'
export { ordersQuery } from './orders-query.js'
