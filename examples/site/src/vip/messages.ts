/** The copy of this area's pages. */
export const vipCopy = {} as const
