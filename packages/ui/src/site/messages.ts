/** The labels of this area's components. */
export const siteLabels = {} as const
