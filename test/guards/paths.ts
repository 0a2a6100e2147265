export const sdk = (path) => `packages/sdk/src/${path}`
export const hooks = (path) => `packages/hooks/src/${path}`
export const ui = (path) => `packages/ui/src/${path}`

export const rules = hooks('rules.test.tsx')
export const withKeys = 'test/faults/with-keys'
export const withoutKeys = 'test/faults/without-keys'
