/** The labels of the information center's components. */
export const uiInformationMessages = {
  'ui.announcements': 'Comunicados',
  'ui.announcements.dont-remind': 'Não lembrar novamente',
  'ui.announcement.empty': 'Nenhum comunicado no momento',
  'ui.announcement.empty-text': 'Volte mais tarde para ver as novidades.',
  'ui.notification.empty': 'Nenhuma notificação',
  'ui.notification.empty-text': 'Os avisos sobre a sua conta vão aparecer aqui.',
  'ui.notification.unread': 'Não lida',
  'ui.notification.unread-count': 'Não lidas: {count}',
  'ui.support.empty': 'Nenhum canal disponível agora',
  'ui.support.empty-text': 'Tente de novo em alguns minutos.',
} as const
