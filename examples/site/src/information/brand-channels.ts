import { brand } from 'virtual:brand'
import type { SupportChannel } from '@casino/sdk'
import type { LocalText } from '../brand/config.js'
import { localText } from '../brand/in-language.js'

/** The brand's own support channels in a language, if it names any. */
export function brandChannels(language: string): SupportChannel[] | undefined {
  const text = (given?: LocalText): string | undefined => localText(given, language)
  return brand.support.channels?.map(({ name, url, description }, index) => ({
    id: String(index),
    name: text(name) ?? '',
    url: text(url) ?? '',
    description: text(description),
  }))
}

/** The operator's e-mail address and phone, as channels under these names. */
export function operatorChannels(names: Record<'email' | 'phone', string>): SupportChannel[] {
  const { email, phone } = brand.operator
  const channel = (id: keyof typeof names, url: string): SupportChannel => ({
    id,
    name: names[id],
    url,
    description: brand.operator[id],
  })
  return [
    ...(email ? [channel('email', `mailto:${email.trim()}`)] : []),
    ...(phone ? [channel('phone', `tel:${phone.replace(/[^+\d]/g, '')}`)] : []),
  ]
}
