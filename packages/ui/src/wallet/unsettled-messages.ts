/** What is said of a transfer that had no clear answer, or was made twice. */
export const uiUnsettledMessages = {
  'ui.deposit.unsettled': 'Não sabemos se o depósito foi registrado',
  'ui.deposit.made': 'O depósito foi registrado',
  'ui.deposit.made-twice': 'O depósito foi registrado mais de uma vez',
  'ui.deposit.not-found': 'O depósito ainda não aparece no histórico',
  'ui.deposit.came-to-nothing': 'O depósito não foi concluído',
  'ui.withdrawal.unsettled': 'Não sabemos se o saque foi registrado',
  'ui.withdrawal.made': 'O saque foi registrado',
  'ui.withdrawal.made-twice': 'O saque foi registrado mais de uma vez',
  'ui.withdrawal.not-found': 'O saque ainda não aparece no histórico',
  'ui.withdrawal.came-to-nothing': 'O saque não foi concluído',
  'ui.unsettled.sent': 'Pedido enviado em {time}.',
  'ui.unsettled.sent-amount': 'Pedido de {amount:money} enviado em {time}.',
  'ui.unsettled.checking': 'Estamos conferindo no histórico.',
  'ui.unsettled.made': 'Ele consta no histórico: {orders}. Não peça de novo.',
  'ui.unsettled.failed': 'Ele consta no histórico: {orders}. Você pode pedir de novo.',
  'ui.unsettled.deposit-twice':
    'Uma falha na conexão o repetiu: {orders}. Pague só um deles. Se pagou mais de um, fale com o suporte.',
  'ui.unsettled.withdrawal-twice':
    'Uma falha na conexão o repetiu: {orders}. Para desfazer a repetição, informe esses números ao suporte.',
  'ui.unsettled.not-found':
    'Ele ainda pode chegar, e seguimos conferindo. Se pedir de novo agora, pode sair em dobro.',
  'ui.unsettled.unreadable':
    'Não foi possível consultar o histórico, e seguimos tentando. Não peça de novo por enquanto.',
  'ui.unsettled.go':
    'A resposta não chegou. Confira o saldo e o histórico antes de tentar de novo.',
  'ui.unsettled.check': 'Se ele aparece na lista, foi registrado: não peça de novo.',
  'ui.unsettled.recheck': 'Conferir de novo',
  'ui.unsettled.support': 'Falar com o suporte',
  'ui.unsettled.checked': 'Já conferi',
  'ui.unsettled.understood': 'Entendi',
  'ui.unsettled.again': 'Voltar ao formulário',
} as const
