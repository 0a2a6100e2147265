import type { PixKey, PixKeyType } from './parse-pix-key.js'

const layouts: Partial<Record<PixKeyType, [RegExp, string]>> = {
  cpf: [/^(\d{3})(\d{3})(\d{3})(\d\d)$/, '$1.$2.$3-$4'],
  cnpj: [/^(\w\w)(\w{3})(\w{3})(\w{4})(\d\d)$/, '$1.$2.$3/$4-$5'],
  phone: [/^\+55(\d\d)(\d{5})(\d{4})$/, '($1) $2-$3'],
}

/** Writes a canonical key with its usual punctuation. Any other text comes back as it is. */
export function formatPixKey({ type, value }: PixKey): string {
  const layout = layouts[type]
  return layout ? value.replace(...layout) : value
}
