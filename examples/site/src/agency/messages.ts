/** The copy of this area's pages. */
export const agencyCopy = {} as const
