/** The copy of the protection page. */
export const siteProtectionMessages = {
  'site.protection.title': 'Jogo responsável',
  'site.protection.lead': 'Você decide quanto, e por quanto tempo.',
  'site.protection.closed': 'Sua conta',
  'site.protection.tabs': 'Ferramentas de proteção',
  'site.protection.limits': 'Limites',
  'site.protection.break': 'Pausa e autoexclusão',
  'site.protection.statement': 'Extrato',
  'site.protection.new-limit': 'Definir um limite',
  'site.protection.your-limits': 'Seus limites',
  'site.protection.pause': 'Fazer uma pausa',
  'site.protection.exclusion': 'Autoexclusão',
  'site.protection.period': 'Período do extrato',
  'site.protection.last-days': '{days} dias',
  'site.protection.reminder': 'Lembrete de tempo',
  'site.protection.reminder-text':
    'Mostramos há quanto tempo você está no site e qual foi o resultado, mesmo durante um jogo.',
  'site.protection.idle-text':
    'Depois de {minutes} minutos sem atividade, sua conta é desconectada.',
} as const
