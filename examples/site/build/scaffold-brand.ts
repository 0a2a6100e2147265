import * as fs from 'node:fs'
import { basename, extname, join } from 'node:path'
import { brandTemplate, placeholderLogo } from './brand-template.js'
import { Mistake } from './mistake.js'
import { readLogo } from './render-icon.js'

function nameFrom(folder: string): string {
  const words = basename(folder).split(/[-_\s]+/)
  return words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ')
    .trim()
}

function isFree(folder: string): boolean {
  if (!fs.existsSync(folder)) return true
  // A repository that was just made for the brand counts as empty.
  return (
    fs.statSync(folder).isDirectory() && fs.readdirSync(folder).every((name) => name[0] === '.')
  )
}

/** Writes a brand into a new or empty folder, and gives its name. It overwrites nothing. */
export function scaffoldBrand(folder: string, given: { name?: string; logo?: string }): string {
  if (!isFree(folder)) throw new Mistake(`${folder} is in use. Choose a new or empty folder.`)
  if (given.logo) {
    if (!/\.(svg|png)$/i.test(given.logo) || !fs.existsSync(given.logo))
      throw new Mistake(`--logo must name an SVG or PNG file; ${given.logo} is not one.`)
    readLogo(given.logo)
  }
  const name = given.name?.replace(/\s+/g, ' ').trim() || nameFrom(folder)
  const logo = `assets/logo${given.logo ? extname(given.logo).toLowerCase() : '.svg'}`

  try {
    fs.mkdirSync(join(folder, 'assets'), { recursive: true })
  } catch (error) {
    throw new Mistake(`${folder} can't be made. ${String(error)}`)
  }
  const texts = brandTemplate({ folder: fs.realpathSync(folder), name, logo })
  for (const [path, text] of Object.entries(texts)) fs.writeFileSync(join(folder, path), text)
  fs.writeFileSync(join(folder, logo), given.logo ? fs.readFileSync(given.logo) : placeholderLogo)
  return name
}
