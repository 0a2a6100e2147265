/** The paths that exist only with the sandbox. */
export const sandboxPaths = { controls: '/test', tokens: '/test12', review: '/cztx' } as const
