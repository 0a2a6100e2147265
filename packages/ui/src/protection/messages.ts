/** The labels of this area's components. */
export const protectionLabels = {} as const
