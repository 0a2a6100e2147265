/** The labels of this area's components. */
export const securityLabels = {} as const
