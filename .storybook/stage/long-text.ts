const PROSE =
  /^(title|subtitle|name|api_name|level_name|nickname|realname|owner_name|content|desc|description|payment_desc|fail_reason|conditions|rules|bank_type_text)$/

const TAIL =
  ' com um texto muito mais comprido do que qualquer tela espera, <b>marcação</b> & ' +
  'UmaPalavraEnormeQueNãoTemNenhumLugarOndeALinhaPossaQuebrar'

/** Long text for a story's own props. */
export const LONG_TEXT = `Um exemplo${TAIL}`

/** A `JSON.parse` reviver that lengthens what people read, and leaves codes alone. */
export function lengthen(this: object, key: string, value: unknown): unknown {
  // A member's `name` is their account, which later calls send back.
  if (!PROSE.test(key) || (key === 'name' && 'invite_code' in this)) return value
  const long = (text: unknown): unknown => (typeof text === 'string' && text ? text + TAIL : text)
  return Array.isArray(value) ? value.map(long) : long(value)
}
