/** The copy of this area's pages. */
export const ordersCopy = {} as const
