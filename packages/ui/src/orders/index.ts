export { FeeList, type FeeListProps } from './fee-list.js'
export { OrderAssociationList, type OrderAssociationListProps } from './order-association-list.js'
export { OrderList, type OrderListProps } from './order-list.js'
