/**
 * Reads a plain decimal as centavos, or with `places` as any other fraction, rounding half away
 * from zero. It moves digits, not floats.
 */
export function toCentavos(decimal: string, places = 2): number | undefined {
  const match = /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]\d{1,3}))?$/i.exec(decimal.trim())
  if (!match) return undefined

  const [, sign, whole = '', fraction = '', exponent = 0] = match
  const point = whole.length + Number(exponent) + places
  const digits = (whole + fraction).padEnd(point, '0')
  const roundsUp = (digits[point] ?? '0') >= '5'
  const centavos = Number(digits.slice(0, Math.max(point, 0))) + (roundsUp ? 1 : 0)
  if (!Number.isSafeInteger(centavos)) return undefined
  return sign && centavos > 0 ? -centavos : centavos
}

/** Writes centavos as a plain decimal with two places. */
export function toReais(centavos: number): string {
  if (!Number.isSafeInteger(centavos)) {
    throw new RangeError(`An amount is a whole number of centavos, not ${centavos}.`)
  }
  const digits = String(Math.abs(centavos)).padStart(3, '0')
  return `${centavos < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`
}
