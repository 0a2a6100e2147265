/** The risk warning's label. Every page shows it, so it is apart from protection's others. */
export const riskLabels = {
  'ui.risk.help': 'Onde buscar ajuda',
} as const
