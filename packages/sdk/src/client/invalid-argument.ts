import { CasinoError } from './error.js'

/** The error for an argument that an action refuses before it sends anything. */
export function invalidArgument(name: string, problem: string): CasinoError {
  const detail = `${name} ${problem}`
  return new CasinoError('validation', { detail, fieldErrors: { [name]: [detail] } })
}
