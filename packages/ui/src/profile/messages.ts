/** The labels of this area's components. */
export const profileLabels = {} as const
