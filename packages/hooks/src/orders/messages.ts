/** The notices and rule texts of this area. */
export const ordersMessages = {} as const
