export { Balance } from './balance.js'
export { TransferList, type TransferListProps } from './transfer-list.js'
