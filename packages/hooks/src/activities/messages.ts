/** The notices and rule texts of this area. */
export const activitiesMessages = {} as const
