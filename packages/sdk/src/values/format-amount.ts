import { toReais } from './centavos.js'

/** Options of `formatAmount`. */
export type FormatAmountOptions = {
  /** `false` leaves out "R$", for the inside of an input. */
  symbol?: boolean
  /** `true` puts a plus before a gain. */
  sign?: boolean
  /** `true` leaves out the centavos of a whole amount, for headlines. */
  short?: boolean
}

const formats = new Map<string, Intl.NumberFormat>()

/** Writes centavos for people: 123456 is "R$ 1.234,56". Throws on anything but an integer. */
export function formatAmount(
  centavos: number,
  locale = 'pt-BR',
  { symbol = true, sign = false, short = false }: FormatAmountOptions = {},
): string {
  const decimals = short && centavos % 100 === 0 ? 0 : 2
  const key = `${locale} ${symbol} ${sign} ${decimals}`
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, {
      ...(symbol && { style: 'currency', currency: 'BRL' }),
      minimumFractionDigits: decimals,
      signDisplay: sign ? 'exceptZero' : 'auto',
    })
  formats.set(key, format)
  // `Intl` formats a decimal string exactly, where dividing by 100 would go through a float.
  return format.format(toReais(centavos) as Intl.StringNumericLiteral)
}
