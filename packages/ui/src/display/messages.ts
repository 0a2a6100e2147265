/** The labels of a value to copy. */
export const uiDisplayMessages = {
  'ui.copy': 'Copiar',
  'ui.copy.done': 'Copiado!',
  'ui.copy.failed':
    'O navegador não deixou copiar. O texto já está selecionado: copie manualmente.',
} as const
