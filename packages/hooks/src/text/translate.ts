import { formatAmount } from '@casino/sdk'

/** Texts by key. A text may hold `{name}`, or `{name:money}` for a value in centavos. */
export type Messages = Readonly<Record<string, string | undefined>>

/** What fills a text's placeholders. */
export type MessageValues = Readonly<Record<string, string | number | undefined>>

/** Gives the text for a key. */
export type Translate<Key extends string = string> = (key: Key, values?: MessageValues) => string

/** The text for `key` in the last of `tables` that has it. */
export function findMessage(tables: readonly Messages[], key: string): string | undefined {
  return tables.findLast((table) => typeof table[key] === 'string')?.[key]
}

/** Fills the placeholders of `text`. One without a value stays as it is, to be noticed. */
export function fillMessage(text: string, values: MessageValues, language: string): string {
  return text.replace(/\{(\w+)(:money)?\}/g, (placeholder, name: string, money?: string) => {
    const value = values[name]
    if (value === undefined) return placeholder
    return money && typeof value === 'number' ? formatAmount(value, language) : String(value)
  })
}
