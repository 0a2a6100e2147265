/** The risk warning's label. Every page shows it, so it is apart from protection's others. */
export const uiRiskMessages = {
  'ui.risk.help': 'Onde buscar ajuda',
} as const
