export { ActivityPanel, type ActivityPanelProps } from './activity-panel.js'
export { Banner, type BannerProps } from './banner.js'
export { TierTable, type TierTableProps } from './tier-table.js'
export { Wheel, type WheelProps } from './wheel.js'
