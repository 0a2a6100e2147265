import { invalidArgument } from '../client/invalid-argument.js'
import type { components } from '../generated/contract.js'
import { type PixKey, type PixKeyType, parsePixKey, pixKeyTypes } from '../values/parse-pix-key.js'
import type { WithExtra } from '../wire/extra.js'

/** A Pix account that withdrawals are paid to. */
export type PayoutAccount = WithExtra & {
  id: string
  holderName: string
  holderCpf: string
  key: PixKey
  bank?: string
  /** Whether `removePayoutAccount` takes it. */
  canRemove?: true
}

/** Whether a key is a CPF that isn't its holder's. The money would then go to someone else. */
export function isOthersCpf({ key, holderCpf }: Pick<PayoutAccount, 'key' | 'holderCpf'>): boolean {
  const [ofKey, ofHolder] = [parsePixKey('cpf', key.value), parsePixKey('cpf', holderCpf)]
  return key.type === 'cpf' && ofKey.ok && ofHolder.ok && ofKey.value !== ofHolder.value
}

/** Each key type by its wire name. */
export const wireKeyTypes: Record<PixKeyType, components['schemas']['PixKeyType']> = {
  cpf: 'CPF',
  cnpj: 'CNPJ',
  phone: 'PHONE',
  email: 'EMAIL',
  evp: 'EVP',
}

/** The type of key that a wire name stands for, in any letter case. */
export function readKeyType(name: unknown): PixKeyType | undefined {
  return pixKeyTypes.find((type) => type === String(name).toLowerCase())
}

/** The canonical form of a key that is about to be sent. Money never goes to one that isn't valid. */
export function sentKey(name: string, { type, value }: PixKey): string {
  const parsed = Object.hasOwn(wireKeyTypes, type) ? parsePixKey(type, value) : undefined
  if (parsed?.ok) return parsed.value
  throw invalidArgument(name, `is not a valid ${type}`)
}
