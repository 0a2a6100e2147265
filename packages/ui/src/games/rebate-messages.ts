/** The labels of the rebate balance. */
export const uiRebateBalanceMessages = {
  'ui.rebate-balance': 'Saldo de cashback',
  'ui.rebate-balance.hint':
    'O cashback pago fica aqui. Para jogar ou sacar, transfira para o saldo.',
  'ui.rebate-balance.support': 'Para jogar ou sacar o cashback, peça a liberação ao suporte.',
  'ui.rebate-balance.claim': 'Transferir cashback',
  'ui.rebate-balance.claimed': 'O cashback foi para o seu saldo.',
  'ui.rebate-balance.claimed-amount': 'Você recebeu {amount:money} de cashback no seu saldo.',
  'ui.rebate-balance.no-platforms': 'Você não tem saldo em nenhum provedor de jogos.',
} as const
