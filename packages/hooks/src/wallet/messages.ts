/** The notices of the wallet. */
export const walletMessages = {
  'wallet.withdrawal-submitted':
    'O pedido de saque foi enviado com sucesso. Aguarde a análise do administrador.',
  'wallet.no-records': 'Nenhum registro encontrado.',
} as const
