/** `Value` without the fields whose names say that they hold a password. */
export type WithoutSecrets<Value> = Value extends object
  ? Omit<Value, `${string}${'password' | 'Password'}${string}`>
  : Value

/** A copy that is safe for caches and drafts. Name every secret field `…password…`. */
export function withoutSecrets<Value>(value: Value): WithoutSecrets<Value> {
  const safe =
    typeof value === 'object' && value !== null
      ? Object.fromEntries(Object.entries(value).filter(([name]) => !/password/i.test(name)))
      : value
  return safe as WithoutSecrets<Value>
}
