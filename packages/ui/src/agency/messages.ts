/** The labels of this area's components. */
export const agencyLabels = {} as const
