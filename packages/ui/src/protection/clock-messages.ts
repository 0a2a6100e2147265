/** What the reminder says in place of a result. */
export const uiClockMessages = {
  'ui.reminder.loading': 'Calculando…',
  'ui.reminder.unknown': 'Indisponível',
  'ui.reminder.unknown-text':
    'Não foi possível carregar todas as suas apostas. Confira o resultado no histórico de apostas.',
} as const
