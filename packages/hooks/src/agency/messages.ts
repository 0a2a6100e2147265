/** The notices and rule texts of the agency center. */
export const agencyMessages = {
  'agency.no-subordinates': 'Nenhum agente para exibir.',
  'agency.subordinate-registered': 'Convidado cadastrado com sucesso.',
  'rule.invite-code.required': 'Informe o código de convite.',
  'rule.invitee-id.required': 'Informe o UID do convidado.',
} as const
