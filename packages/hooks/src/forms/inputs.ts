import { formatAmount, formatPixKey, type PixKeyType, parseAmount, parsePixKey } from '@casino/sdk'
import type { Input, InputHints } from './input.js'
import { plainInputs } from './plain-inputs.js'

function pixKey(type: PixKeyType, hints: InputHints): Input {
  function format(text: string): string {
    const key = parsePixKey(type, text)
    return key.ok ? formatPixKey({ type, value: key.value }) : text
  }
  return { ...plainInputs.code, ...hints, format }
}

/** Each kind of field. None has a `maxLength`, which would cut a pasted value short. */
export const inputs = {
  ...plainInputs,
  amount: {
    inputMode: 'decimal',
    autoComplete: 'off',
    format(text, language) {
      const amount = parseAmount(text, language)
      return amount.ok ? formatAmount(amount.value, language, { symbol: false }) : text
    },
  },
  cpf: pixKey('cpf', { inputMode: 'numeric' }),
  cnpj: pixKey('cnpj', { autoCapitalize: 'characters' }),
  phone: pixKey('phone', { type: 'tel', autoComplete: 'tel-national' }),
  email: pixKey('email', { inputMode: 'email', autoComplete: 'email' }),
  evp: pixKey('evp', {}),
} as const satisfies Record<string, Input>
