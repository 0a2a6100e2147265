/** The copy of this area's pages. */
export const gamesCopy = {} as const
