/** The labels of this area's components. */
export const activitiesLabels = {} as const
