/** The labels of this area's components. */
export const gamesLabels = {} as const
