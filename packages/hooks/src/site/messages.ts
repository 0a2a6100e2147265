/** The notices and rule texts of this area. */
export const siteMessages = {} as const
