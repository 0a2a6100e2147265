import { invalidArgument } from '../client/invalid-argument.js'
import type { components } from '../generated/contract.js'
import { type PixKey, type PixKeyType, parsePixKey } from '../values/parse-pix-key.js'

/** A Pix account that withdrawals are paid to. */
export type PayoutAccount = {
  id: string
  holderName: string
  holderCpf: string
  key: PixKey
  bank?: string
}

/** Each key type by its wire name. */
export const wireKeyTypes: Record<PixKeyType, components['schemas']['PixKeyType']> = {
  cpf: 'CPF',
  cnpj: 'CNPJ',
  phone: 'PHONE',
  email: 'EMAIL',
  evp: 'EVP',
}

/** The canonical form of a key that is about to be sent. Money never goes to one that isn't valid. */
export function sentKey(name: string, { type, value }: PixKey): string {
  const parsed = Object.hasOwn(wireKeyTypes, type) ? parsePixKey(type, value) : undefined
  if (parsed?.ok) return parsed.value
  throw invalidArgument(name, `is not a valid ${type}`)
}
