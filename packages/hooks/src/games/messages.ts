/** The names of categories and tags, and the notices of the favourites. */
export const gamesMessages = {
  'games.category.slot': 'Slots',
  'games.category.crash': 'Crash',
  'games.category.live': 'Ao vivo',
  'games.category.casino': 'Cassino',
  'games.category.card': 'Cartas',
  'games.category.fish': 'Pescaria',
  'games.category.arcade': 'Arcade',
  'games.category.bingo': 'Bingo',
  'games.category.lottery': 'Loteria',
  'games.category.sports': 'Esportes',
  'games.category.video': 'Videogame',
  'games.tag.hot': 'Em alta',
  'games.tag.new': 'Novo',
  'games.tag.jackpot': 'Jackpot',
  'games.favorite-failed': 'Não foi possível atualizar os favoritos.',
  'games.favorites-failed': 'Não foi possível carregar os favoritos.',
} as const
