/** The labels of this area's components. */
export const ordersLabels = {} as const
