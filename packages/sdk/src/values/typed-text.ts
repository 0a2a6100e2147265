/** What a parser gives: the value, or why there is none. */
export type Parsed<Value, Reason extends string> =
  { ok: true; value: Value } | { ok: false; reason: Reason }

/**
 * Cleans what was typed or pasted: drops invisible characters, and makes full-width characters,
 * dashes and spaces plain. It is narrower than NFKC, which would read "10²" as 102.
 */
export function cleanTypedText(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\u3002/g, '.')
    .replace(/\s+/g, ' ')
    .trim()
}
