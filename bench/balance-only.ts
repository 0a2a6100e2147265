// The smallest useful app on the kit.
export { CasinoProvider, useBalance } from '@casino/hooks'
export { createCasinoClient } from '@casino/sdk'
