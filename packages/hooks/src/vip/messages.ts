/** The notices and rule texts of this area. */
export const vipMessages = {} as const
