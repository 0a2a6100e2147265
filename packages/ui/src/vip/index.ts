export { RewardList, type RewardListProps } from './reward-list.js'
export { VipLevels } from './vip-levels.js'
export { VipStanding } from './vip-standing.js'
