/** The notices and rule texts of this area. */
export const agencyMessages = {} as const
