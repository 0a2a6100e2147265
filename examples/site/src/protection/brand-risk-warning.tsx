import { brand } from 'virtual:brand'
import { useCasinoClient } from '@casino/hooks'
import { RiskWarning } from '@casino/ui'
import type { ReactElement } from 'react'
import { inLanguage } from '../brand/in-language.js'

/** The brand's risk warning and help link, or else the back end's. */
export function BrandRiskWarning(): ReactElement {
  const { riskWarning, helpUrl } = brand.protection
  return (
    <RiskWarning text={inLanguage(riskWarning, useCasinoClient().language)} helpUrl={helpUrl} />
  )
}
