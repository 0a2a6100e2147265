/** The copy of this area's pages. */
export const securityCopy = {} as const
