import { join } from 'node:path'

/** The folder of the site. */
export const siteRoot = join(import.meta.dirname, '..')

/** The folder of the whole kit. */
export const kitRoot = join(siteRoot, '../..')

/** Where builds and other things that can be made again are kept. */
export const cacheRoot = join(kitRoot, '.cache/site')
