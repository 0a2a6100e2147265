type SecretName = `${string}${'password' | 'Password' | 'pwd' | 'Pwd'}${string}`

/** `Value` without the fields whose names say that they hold a password. */
export type WithoutSecrets<Value> = Value extends object ? Omit<Value, SecretName> : Value

/** A copy that is safe for caches and drafts. Name every secret field `…password…` or `…pwd…`. */
export function withoutSecrets<Value>(value: Value): WithoutSecrets<Value> {
  if (typeof value !== 'object' || value === null) return value as WithoutSecrets<Value>
  const safe = Object.entries(value)
    .filter(([name]) => !/password|pwd/i.test(name))
    .map(([name, field]) => [name, name === 'extra' ? withoutSecrets(field) : field])
  return Object.fromEntries(safe)
}
