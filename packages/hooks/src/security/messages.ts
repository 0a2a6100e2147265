/** The notices and rule texts of this area. */
export const securityMessages = {} as const
