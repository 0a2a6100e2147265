import { brand } from 'virtual:brand'
import { createOutlet, type Outlet } from '../events/outlet.js'
import { listeners } from '../own/additions.js'
import { purposes } from '../own/names.js'

let made: Outlet[] | undefined

/** An outlet for each purpose that has a script or a listener. */
export function outlets(): Outlet[] {
  made ??= purposes
    .filter((name) => listeners[name] || brand.scripts.some(({ purpose }) => purpose === name))
    .map(createOutlet)
  return made
}
