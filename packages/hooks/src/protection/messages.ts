/** The notices and rule texts of this area. */
export const protectionMessages = {} as const
