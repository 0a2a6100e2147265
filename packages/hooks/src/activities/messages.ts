/** The notices of the activities. */
export const activitiesMessages = {
  'activities.claimed': 'Recompensa reivindicada com sucesso!',
  'activities.paid': 'Você recebeu {amount:money}.',
  'activities.not-eligible': 'Você não tem direito a esta recompensa agora.',
  'activities.won': 'Você ganhou {amount:money}.',
  'activities.no-prize': 'Este giro não deu prêmio.',
  'activities.no-spins': 'Você não tem mais giros.',
  'activities.no-rebates': 'Nenhum depósito dá direito a este bônus.',
  'activities.load-failed': 'Não foi possível carregar esta promoção.',
} as const
