/** The notices and rule texts of this area. */
export const gamesMessages = {} as const
