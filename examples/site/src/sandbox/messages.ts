/** The copy of this area's pages. */
export const sandboxCopy = {} as const
