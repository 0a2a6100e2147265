/** The names of the order types. */
export const ordersMessages = {
  'orders.type.deposit': 'Depósito',
  'orders.type.withdrawal': 'Saque',
  'orders.type.bonus': 'Bônus',
  'orders.type.fee': 'Taxa',
} as const
