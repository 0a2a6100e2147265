export { reliefPaymentsQuery } from './relief-payments-query.js'
export { vipLevelsQuery } from './vip-levels-query.js'
export { vipQuery } from './vip-query.js'
export { vipRewardsQuery } from './vip-rewards-query.js'
