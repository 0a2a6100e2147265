/** The balance's labels. Every page shows them, so they are apart from the wallet's others. */
export const uiBalanceMessages = {
  'ui.balance': 'Saldo',
  'ui.balance.refresh': 'Atualizar saldo',
  'ui.balance.stale': 'O saldo pode estar desatualizado.',
} as const
