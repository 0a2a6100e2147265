import { formatAmount, formatPixKey, type PixKeyType, parseAmount, parsePixKey } from '@casino/sdk'
import type { KeyboardEvent } from 'react'
import { plainInputs } from './plain-inputs.js'

/** The attributes that bring up the right keyboard and autofill. */
export type InputHints = {
  type?: 'text' | 'password' | 'tel' | 'checkbox' | 'date'
  inputMode?: 'text' | 'decimal' | 'numeric' | 'tel' | 'email'
  autoComplete?: string
  autoCapitalize?: 'none' | 'words' | 'characters'
  autoCorrect?: 'off'
  spellCheck?: boolean
  /** Keeps an input method's Enter from submitting. `onKeyDown` is left to the app. */
  onKeyDownCapture?(event: KeyboardEvent): void
}

/** How a field is typed. `format` tidies it on blur; a mask would corrupt pasted values. */
export type Input = InputHints & { format?(text: string, language: string): string }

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
