import { paths } from '../app/paths.js'

/** The payment page of an order or, without one, of the last deposit, where a cashier returns to. */
export function paymentHref(orderNumber?: string): string {
  if (!orderNumber) return paths.depositStatus
  return `${paths.depositStatus}?${new URLSearchParams({ deposit: orderNumber })}`
}
