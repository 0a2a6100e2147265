/** The notices and rule texts of player protection. */
export const protectionMessages = {
  'protection.limit-set': 'Limite salvo. Ele já está valendo.',
  'protection.limit-pending': 'Pedido registrado. A mudança passa a valer em 24 horas.',
  'protection.statement-incomplete':
    'Não foi possível carregar todos os registros. Os valores estão incompletos.',
  'protection.idle-signed-out': 'Você saiu da conta por inatividade.',
  'protection.unreadable': 'Não conseguimos verificar seus limites',
  'protection.unreadable-effect':
    'Por isso, depósitos e jogos ficam indisponíveis por enquanto. Você ainda pode sacar.',
  'protection.reminder-unavailable':
    'O lembrete de tempo de jogo não carregou. Recarregue a página para ativá-lo.',
  'protection.outcome-unknown':
    'Ainda não sabemos se o pedido foi registrado. Confira seus limites e pausas nesta página antes de tentar de novo.',
  'rule.limit-kind.required': 'Selecione o tipo de limite.',
  'rule.limit-period.required': 'Selecione o período.',
  'rule.term.required': 'Selecione a duração.',
  'rule.term.out-of-range': 'Escolha de 1 a {max} dias.',
  'rule.confirmed.required': 'Confirme que você entende que não dá para voltar atrás.',
} as const
