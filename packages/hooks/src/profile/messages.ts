/** The notices of the profile. */
export const profileMessages = {
  'profile.updated': 'Seus dados foram salvos.',
  'profile.not-erased':
    'Não foi possível apagar o dado que você deixou em branco. Preencha com outro ou fale com o suporte.',
  'profile.picture-updated': 'Sua foto foi alterada.',
} as const
