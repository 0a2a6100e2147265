/** The labels of the games' components. */
export const gamesLabels = {
  'ui.game.favorite': 'Favoritar {name}',
  'ui.game.rtp': 'RTP {percent}',
  'ui.game.rtp-hint': 'Retorno teórico ao jogador',
  'ui.games.empty': 'Nenhum jogo por aqui',
  'ui.games.empty-hint': 'Experimente outra categoria ou use a busca.',
  'ui.games.previous': 'Jogos anteriores',
  'ui.games.next': 'Próximos jogos',
  'ui.providers.empty': 'Nenhum provedor disponível',
} as const

/** The labels of the components that find games. A page with only shelves doesn't load them. */
export const lobbyLabels = {
  'ui.lobby.skip': 'Pular a lista de jogos',
  'ui.lobby.more': 'Mostrar mais jogos',
  'ui.lobby.shown': 'Mostrando {count} de {total}',
  'ui.lobby.end': 'Fim da lista',
  'ui.lobby.categories': 'Categorias',
  'ui.lobby.any-category': 'Tudo',
  'ui.lobby.tag': 'Destaque',
  'ui.lobby.provider': 'Provedor',
  'ui.lobby.any': 'Todos',
  'ui.lobby.reload-providers': 'Recarregar provedores',
  'ui.search.label': 'Nome do jogo',
  'ui.search.placeholder': 'Qual jogo você procura?',
  'ui.search.clear': 'Limpar busca',
  'ui.search.searching': 'Buscando…',
  'ui.search.found': 'Jogos encontrados: {count}',
  'ui.search.none': 'Nada encontrado para “{keyword}”',
  'ui.search.none-hint': 'Confira a grafia ou digite só uma parte do nome.',
} as const

/** The labels of the game's frame and the live stream. */
export const playLabels = {
  'ui.play.title': 'Jogo',
  'ui.play.back': 'Voltar',
  'ui.play.full-screen': 'Tela cheia',
  'ui.play.launching': 'Abrindo o jogo…',
  'ui.play.refused': 'Não foi possível abrir o jogo',
  'ui.play.unclear': 'Sem resposta ao abrir o jogo',
  'ui.play.check-balance': 'Conferir meu saldo',
  'ui.play.missing': 'Jogo não encontrado',
  'ui.play.missing-hint': 'Este link está incompleto. Volte e escolha um jogo.',
  'ui.stream.label': 'Transmissão ao vivo',
  'ui.stream.empty': 'Nenhuma transmissão no momento',
  'ui.stream.failed': 'Não foi possível carregar a transmissão',
} as const

/** The labels of the bet and rebate records. */
export const betLabels = {
  'ui.bet.list': 'Apostas',
  'ui.bet.list-empty': 'Suas apostas vão aparecer aqui depois da primeira rodada.',
  'ui.bet.id': 'Número da aposta',
  'ui.bet.game': 'Jogo',
  'ui.bet.provider': 'Provedor',
  'ui.bet.category': 'Categoria',
  'ui.bet.time': 'Data',
  'ui.bet.amount': 'Valor apostado',
  'ui.bet.valid-amount': 'Apostas válidas',
  'ui.bet.payout': 'Retorno',
  'ui.bet.net': 'Resultado',
  'ui.rebate.list': 'Cashback de apostas',
  'ui.rebate.list-empty': 'O cashback de cada dia em que você apostar aparece aqui.',
  'ui.rebate.amount': 'Cashback',
  'ui.rebate.rate': 'Percentual',
  'ui.rebate.status': 'Situação',
  'ui.rebate.paid': 'Pago',
  'ui.rebate.accruing': 'Acumulando',
  'ui.rebate.details': 'Cashback por provedor',
  'ui.rebate.details-empty': 'Não há detalhes para este dia.',
} as const
