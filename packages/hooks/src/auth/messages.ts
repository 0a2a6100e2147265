/** What the account's forms and the session tell the player. */
export const authMessages = {
  'auth.registered': 'Seu cadastro foi concluído com sucesso.',
  'auth.register-failed': 'Falha no cadastro.',
  'auth.expired': 'Sua sessão expirou. Entrar novamente?',
  'auth.system-prompt': 'Aviso do sistema',

  'lost-reply.register':
    'A resposta não chegou, mas a conta pode ter sido criada. Tente entrar com o usuário e a senha que você escolheu.',
  'lost-reply.request-password-reset':
    'A resposta não chegou, mas o código pode ter sido enviado. Confira seu e-mail antes de pedir outro.',
  'lost-reply.reset-password':
    'A resposta não chegou, mas a senha pode ter sido alterada. Tente entrar com a nova senha.',
  'lost-reply.change-password':
    'A resposta não chegou, mas a senha pode ter sido alterada. Da próxima vez que entrar, tente a nova; se não funcionar, use a antiga.',
  'lost-reply.change-withdrawal-password':
    'A resposta não chegou, mas a senha de saque pode ter sido alterada. No próximo saque, tente a nova; se não funcionar, use a antiga.',
  'lost-reply.bind-email':
    'A resposta não chegou, mas o e-mail pode ter sido vinculado. Se ele não aparecer como seu e-mail atual, envie de novo.',
  'lost-reply.update-profile':
    'A resposta não chegou, mas seus dados podem ter sido salvos. Para ter certeza, salve de novo.',
} as const
