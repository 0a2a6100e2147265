/** The copy of this area's pages. */
export const siteVipMessages = {
  'site.vip.levels': 'Níveis e benefícios',
  'site.vip.history': 'Histórico VIP',
  'site.vip.relief-history': 'Histórico de reembolsos',
} as const
