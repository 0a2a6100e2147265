import { brand } from 'virtual:brand'
import { useCasinoClient, useSiteConfig } from '@casino/hooks'
import type { RegistrationOptions } from '@casino/ui'
import { paths } from '../app/paths.js'
import { inLanguage } from '../brand/in-language.js'
import { isOn } from '../brand/is-on.js'
import { useInviteCode } from './use-invite-code.js'
import './auth.css'

const sandboxAccountName = { minLength: 4, maxLength: 32, symbols: '._-' }
const takesInvites = isOn('agency') || isOn('invitation')

/** This brand's registration, for the modal and for the page. */
export function useRegistration(): RegistrationOptions & { className?: string } {
  const { language } = useCasinoClient()
  const site = useSiteConfig()
  const inviteCode = useInviteCode()
  return {
    steps: brand.registration,
    accountName: brand.signIn.accountName ?? (__SANDBOX__ ? sandboxAccountName : undefined),
    offerStaySignedIn: brand.signIn.staySignedIn,
    ...(takesInvites ? { inviteCode } : { className: 'without-invites' }),
    termsHref: paths.terms,
    privacyHref: paths.privacy,
    riskWarning: inLanguage(brand.protection.riskWarning, language) ?? site.data?.riskWarning,
  }
}
