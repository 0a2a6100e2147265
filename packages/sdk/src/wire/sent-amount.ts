import { invalidArgument } from '../client/invalid-argument.js'
import { toReais } from '../values/centavos.js'

/** An action's `amount` as the wire takes it: 5000 goes out as `"50.00"`. */
export function sentAmount(centavos: number): string {
  if (Number.isSafeInteger(centavos) && centavos > 0) return toReais(centavos)
  throw invalidArgument('amount', 'must be a whole number of centavos above zero')
}
