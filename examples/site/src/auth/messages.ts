/** The copy of the login page. */
export const siteAuthMessages = {
  'site.auth.tabs': 'Acesso',
  'site.auth.login': 'Entrar',
  'site.auth.login-lead': 'Use seu usuário e sua senha para continuar.',
  'site.auth.register': 'Cadastre-se',
  'site.auth.register-lead': 'Crie sua conta. É só para maiores de 18 anos.',
  'site.auth.help': 'Não consegue entrar?',
  'site.auth.help-text':
    'Se você esqueceu a senha, ou se cadastrou por celular ou rede social, o suporte cria uma com você.',
  'site.auth.help-text-with-reset':
    'Se você não tem acesso ao e-mail da conta, ou se cadastrou por celular ou rede social, o suporte cria uma senha com você.',
  'site.auth.support': 'Falar com o suporte',
} as const
