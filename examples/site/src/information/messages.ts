/** The copy of this area's pages. */
export const informationCopy = {} as const
