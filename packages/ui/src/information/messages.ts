/** The labels of this area's components. */
export const informationLabels = {} as const
