import { brand } from 'virtual:brand'
import type { Feature, Part } from './choices.js'

/** Whether the back end has the calls that a part of the site needs. */
export function has(part: Part | Feature): boolean {
  return !brand.missing.includes(part)
}

/** Whether the back end has the calls that the page at an address needs. */
export function hasPage(href: string): boolean {
  return !brand.missing.includes(href.replace(/[?#].*/, ''))
}
