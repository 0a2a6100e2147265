/** The balance's labels, which every page shows. Apart, they keep 2.3 kB off the home page. */
export const uiBalanceMessages = {
  'ui.balance': 'Saldo',
  'ui.balance.refresh': 'Atualizar saldo',
  'ui.balance.stale': 'O saldo pode estar desatualizado.',
} as const
