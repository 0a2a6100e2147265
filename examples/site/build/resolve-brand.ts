import { resolve } from 'node:path'
import { type CasinoAdapter, contractStatuses } from '@casino/sdk'
import { areas, type Feature, type Language, promotions } from '../src/brand/choices.js'
import type { Brand } from '../src/brand/config.js'
import type { CheckedConfig } from './brand-schema.js'

/** What a brand depends on besides its config. */
type Surroundings = {
  folder: string
  /** The API's address, or nothing for the sandbox. */
  address: string | undefined
  pageColor: string
}

const USUAL_LANGUAGES: Language[] = ['pt-BR', 'en', 'zh-CN']

const SANDBOX_ADAPTER: CasinoAdapter = {
  idempotency: true,
  statuses: contractStatuses,
  serverTimeZone: 'America/Sao_Paulo',
}

function resolveFeatures(given: CheckedConfig['features']): Brand['features'] {
  const switches: Record<string, boolean> = {}
  for (const area of areas) switches[area] = given[area] ?? true
  for (const name of promotions) switches[name] = given[name] ?? given.promotions ?? true
  switches.promotions = promotions.some((name) => switches[name])
  return switches satisfies Partial<Record<Feature, boolean>> as Brand['features']
}

/** Fills in the defaults that depend on other values. Assets become absolute paths. */
export function resolveBrand(
  { legal: _, ...config }: CheckedConfig,
  { folder, address, pageColor }: Surroundings,
): Brand {
  const features = resolveFeatures(config.features)
  const switches: Partial<Record<string, boolean>> = features
  const stays = (id: string): boolean => switches[id] !== false
  const asset = (path: string | undefined): string | undefined => path && resolve(folder, path)
  const defaultLanguage = config.defaultLanguage ?? config.languages?.[0] ?? 'pt-BR'

  return {
    ...config,
    description: config.description ?? config.name,
    logo: resolve(folder, config.logo),
    background: { image: asset(config.background.image), video: asset(config.background.video) },
    themeColor: config.themeColor ?? pageColor,
    // The sandbox speaks the contract itself, so what adapts to another back end would break it.
    api: address
      ? { ...config.api, baseUrl: address }
      : { ...SANDBOX_ADAPTER, baseUrl: '/', site: config.api.site },
    languages: config.languages ?? [...new Set([...USUAL_LANGUAGES, defaultLanguage])],
    languagesFromBackEnd: !config.languages,
    defaultLanguage,
    navigation: {
      main: config.navigation.main.filter(stays),
      bottom: config.navigation.bottom.filter(stays),
    },
    home: config.home.filter(stays),
    features,
    protection: { ...config.protection, enforced: config.protection.enforced ?? !address },
  }
}
