/** The copy of this area's pages. */
export const activitiesCopy = {} as const
