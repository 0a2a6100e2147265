/** The notices of the security center. */
export const securityMessages = {
  'security.no-password':
    'Você se cadastrou por celular ou rede social. Fale com o suporte para criar uma senha.',
  'security.email-bound': 'E-mail vinculado.',
  'security.password-changed': 'Senha alterada.',
  'security.withdrawal-password-changed': 'Senha de saque alterada.',
} as const
