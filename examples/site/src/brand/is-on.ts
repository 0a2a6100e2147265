import { brand } from 'virtual:brand'
import type { Feature } from './choices.js'

/** Whether the brand has a feature. `promotions` is on while any promotion is. */
export function isOn(feature: Feature): boolean {
  return brand.features[feature]
}
