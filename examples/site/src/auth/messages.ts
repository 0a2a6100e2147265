/** The copy of this area's pages. */
export const authCopy = {} as const
