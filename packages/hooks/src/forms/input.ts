/** The attributes that bring up the right keyboard and autofill. */
export type InputHints = {
  type?: 'text' | 'password' | 'tel' | 'checkbox' | 'date'
  inputMode?: 'text' | 'decimal' | 'numeric' | 'tel' | 'email'
  autoComplete?: string
  autoCapitalize?: 'none' | 'words' | 'characters'
  autoCorrect?: 'off'
  spellCheck?: boolean
}

/** How a field is typed. `format` tidies it on blur; a mask would corrupt pasted values. */
export type Input = InputHints & { format?(text: string, language: string): string }
