/** The labels of the record lists. */
export const uiRecordMessages = {
  'ui.records.more-ahead': 'Pode haver registros na próxima página',
  'ui.records.more-ahead-text': 'Avance para continuar a busca.',
} as const
