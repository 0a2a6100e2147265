/** The labels of this area's components. */
export const vipLabels = {} as const
