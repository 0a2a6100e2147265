/** The notices of signing in and registering. */
export const authMessages = {
  'auth.registered': 'Seu cadastro foi concluído com sucesso.',
  'auth.register-failed': 'Falha no cadastro.',
  'auth.expired': 'Sua sessão expirou. Entrar novamente?',
  'auth.system-prompt': 'Aviso do sistema',
} as const
