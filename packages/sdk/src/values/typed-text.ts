/** What a parser gives: the value, or why there is none. */
export type Parsed<Value, Reason extends string> =
  { ok: true; value: Value } | { ok: false; reason: Reason }

/**
 * Cleans what was typed or pasted: drops invisible characters, joins letters with their marks, and
 * makes full-width characters, Thai digits, ideographic stops and commas, dashes and spaces plain.
 * It is narrower than NFKC, which would read "10²" as 102.
 */
export function cleanTypedText(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/.\p{M}+/gu, (marked) => marked.normalize())
    .replace(/[\u0e50-\u0e59]/g, (thai) => String(thai.charCodeAt(0) - 0x0e50))
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[\u3002\uff61]/g, '.')
    .replace(/[\u3001\uff64]/g, ',')
    .replace(/\s+/g, ' ')
    .trim()
}
