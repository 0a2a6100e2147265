/** The notices and rule texts of this area. */
export const informationMessages = {} as const
