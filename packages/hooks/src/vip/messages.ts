/** The notices of the VIP area. */
export const vipMessages = { 'vip.upgrade-required': 'É preciso subir de nível.' } as const
