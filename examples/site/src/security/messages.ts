/** The copy of the security center's pages. */
export const siteSecurityMessages = {
  'site.security.overview': 'Central de segurança',
  'site.security.overview.lead': 'Veja como a sua conta está protegida.',
  'site.security.verify-password': 'Confirmar senha',
  'site.security.verify-password.lead': 'Em seguida, você informa o e-mail.',
  'site.security.bind-email': 'Vincular e-mail',
  'site.security.bind-email.lead': 'Use um endereço a que só você tenha acesso.',
  'site.security.change-password': 'Alterar senha',
  'site.security.change-password.lead': 'Escolha qual senha você quer alterar.',
  'site.security.login-password': 'Senha de login',
  'site.security.withdrawal-password': 'Senha de saque',
  'site.security.tips': 'Proteja sua conta',
  'site.security.tip-unique': 'Use senhas que você não usa em nenhum outro site.',
  'site.security.tip-secret': 'Nunca informe suas senhas, nem para o suporte.',
  'site.security.tip-sign-out': 'Saia da conta ao usar o aparelho de outra pessoa.',
  'site.security.tip-forgotten': 'Esqueceu uma senha? Fale com o suporte.',
} as const
