import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Brand, Legal } from '../src/brand/config.js'
import { checkConfig } from './check-config.js'
import { CONFIG_FILE, findBrand } from './find-brand.js'
import { type ImportedConfig, importConfig } from './import-config.js'
import { Mistake } from './mistake.js'
import { kitRoot } from './paths.js'
import { readText } from './read-text.js'
import { resolveBrand } from './resolve-brand.js'
import { apiAddress } from './value-rules.js'

/** All that one build of the site depends on, besides the kit's own sources. */
export type Site = {
  folder: string
  /** Its assets are absolute paths. */
  brand: Brand
  legal: Legal
  /** The path of brand.css, if there is one. */
  stylesheet: string | undefined
  config: Omit<ImportedConfig, 'value'>
  sandbox: boolean
}

function chooseAddress(typed: string | undefined, configured?: string): string | undefined {
  if (!typed) return configured
  if (typed === 'sandbox') return undefined
  const { error } = apiAddress.safeParse(typed)
  if (error) throw new Mistake(`API_URL ${error.issues[0]?.message}; it is "${typed}".`)
  return typed
}

function pageColor(stylesheet: string | undefined): string {
  const sheets = [stylesheet, join(kitRoot, 'packages/ui/src/theme/tokens.css')]
  const css = sheets.map((file) => file && readText(file)).join('')
  const declared = /--casino-color-page:\s*(#[\da-f]+|rgb\([^()]+\)|hsl\([^()]+\)|[a-z]+(?=\s*;))/i
  return declared.exec(css.replace(/\/\*.*?\*\//gs, ''))?.[1] ?? '#000'
}

/** Reads and checks the brand that `BRAND` names, for the back end that `API_URL` names. */
export async function loadSite(env: NodeJS.ProcessEnv): Promise<Site> {
  const folder = findBrand(env)
  const file = join(folder, CONFIG_FILE)
  const { value, ...config } = await importConfig(file)
  const checked = await checkConfig(value, file)
  const address = chooseAddress(env.API_URL?.trim(), checked.api.baseUrl)
  const stylesheet = [join(folder, 'brand.css')].find(existsSync)
  const brand = resolveBrand(checked, { folder, address, pageColor: pageColor(stylesheet) })
  return { folder, brand, legal: checked.legal, stylesheet, config, sandbox: !address }
}
