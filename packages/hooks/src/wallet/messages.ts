/** What the wallet tells the player. */
export const walletMessages = {
  'wallet.withdrawal-submitted':
    'O pedido de saque foi enviado com sucesso. Aguarde a análise do administrador.',
  'wallet.no-records': 'Nenhum registro encontrado.',

  'unsettled.deposit.unknown': 'Não sabemos se o depósito foi registrado',
  'unsettled.deposit.made': 'O depósito foi registrado',
  'unsettled.deposit.made-twice': 'O depósito foi registrado mais de uma vez',
  'unsettled.deposit.not-found': 'O depósito ainda não aparece no histórico',
  'unsettled.deposit.failed': 'O depósito não foi concluído',
  'unsettled.withdrawal.unknown': 'Não sabemos se o saque foi registrado',
  'unsettled.withdrawal.made': 'O saque foi registrado',
  'unsettled.withdrawal.made-twice': 'O saque foi registrado mais de uma vez',
  'unsettled.withdrawal.not-found': 'O saque ainda não aparece no histórico',
  'unsettled.withdrawal.failed': 'O saque não foi concluído',
  'unsettled.sent': 'Pedido enviado em {time}.',
  'unsettled.sent-amount': 'Pedido de {amount:money} enviado em {time}.',
  'unsettled.checking': 'Estamos conferindo no histórico.',
  'unsettled.made': 'Ele consta no histórico: {orders}. Não peça de novo.',
  'unsettled.failed': 'Ele consta no histórico: {orders}. Você pode pedir de novo.',
  'unsettled.deposit-twice':
    'Uma falha na conexão o repetiu: {orders}. Pague só um deles. Se pagou mais de um, fale com o suporte.',
  'unsettled.withdrawal-twice':
    'Uma falha na conexão o repetiu: {orders}. Para desfazer a repetição, informe esses números ao suporte.',
  'unsettled.not-found':
    'Ele ainda pode chegar, e seguimos conferindo. Se pedir de novo agora, pode sair em dobro.',
  'unsettled.unreadable':
    'Não foi possível consultar o histórico, e seguimos tentando. Não peça de novo por enquanto.',
  'unsettled.unclear':
    'O histórico não confirma o que aconteceu. Confira o saldo ou fale com o suporte antes de pedir de novo.',
} as const
