/** The copy of this area's pages. */
export const profileCopy = {} as const
