/** Centavos as the wire's decimal string: 1999 is `"19.99"`. */
export function decimal(centavos: number): string {
  const digits = String(Math.abs(centavos)).padStart(3, '0')
  return `${centavos < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`
}

/** Centavos as a four-place database column prints them: `"19.9900"`. */
export function longDecimal(centavos: number): string {
  return `${decimal(centavos)}00`
}

/** Centavos as a JSON number of reais. */
export function reais(centavos: number): number {
  return Number(decimal(centavos))
}

/** Reads reais with at most two decimals as centavos. */
export function readCentavos(text: string): number | undefined {
  const [, whole, fraction = ''] = /^(\d{1,12})(?:\.(\d{1,2}))?$/.exec(text) ?? []
  return whole === undefined ? undefined : Number(whole + fraction.padEnd(2, '0'))
}

/** A percentage (of up to two decimals) of an amount, rounded half up to the centavo. */
export function percentOf(centavos: number, percent: number): number {
  return Number((BigInt(centavos) * BigInt(Math.round(percent * 100)) + 5000n) / 10_000n)
}

/** Adds up one figure of each row. */
export function sum<Row>(rows: readonly Row[], figure: (row: Row) => number): number {
  return rows.reduce((total, row) => total + figure(row), 0)
}
