/** The copy of this area's pages. */
export const walletCopy = {} as const
