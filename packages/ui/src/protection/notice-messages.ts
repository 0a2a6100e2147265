/** The texts of the notices that any page may show. Apart, they keep 1.2 kB off the home page. */
export const uiProtectionNoticeMessages = {
  'ui.risk.help': 'Onde buscar ajuda',
  'ui.break.effect':
    'Depósitos, jogos e promoções ficam bloqueados. Você continua podendo entrar, ver o histórico e sacar.',
  'ui.break.pause.active': 'Sua conta está em pausa',
  'ui.break.exclusion.active': 'Sua conta está em autoexclusão',
  'ui.break.until': 'Vale até {time}.',
  'ui.break.for-good': 'Não há data para terminar.',
} as const
