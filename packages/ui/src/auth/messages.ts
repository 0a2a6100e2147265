/** The labels of this area's components. */
export const authLabels = {} as const
