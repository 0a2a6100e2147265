/** The notices and rule texts of this area. */
export const profileMessages = {} as const
