/** The notices of the profile. */
export const profileMessages = {
  'profile.updated': 'Seus dados foram salvos.',
  'profile.picture-updated': 'Sua foto foi alterada.',
} as const
