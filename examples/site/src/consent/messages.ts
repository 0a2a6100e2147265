/** The copy of the consent prompt. */
export const siteConsentMessages = {
  'site.consent.title': 'Privacidade e cookies',
  'site.consent.text': 'Só usamos estes serviços se você permitir. O site funciona sem eles.',
  'site.consent.analytics': 'Medição de uso',
  'site.consent.marketing': 'Publicidade',
  'site.consent.accept': 'Aceitar',
  'site.consent.refuse': 'Recusar',
  'site.consent.choose': 'Escolher',
  'site.consent.save': 'Salvar escolhas',
} as const
