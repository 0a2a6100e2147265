/** The labels of the site's own furniture. */
export const uiSiteMessages = {
  'ui.language': 'Idioma',
  'ui.social': 'Redes sociais',
} as const
