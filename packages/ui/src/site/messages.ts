/** The labels of the site's own furniture. */
export const siteLabels = {
  'ui.language': 'Idioma',
  'ui.social': 'Redes sociais',
} as const
