import { invalidArgument } from '../client/invalid-argument.js'

/** Gives back an argument that is a whole number from 1 to `max`, and refuses any other. */
export function wholeNumber(name: string, value: number, max: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= max) return value
  throw invalidArgument(name, `must be a whole number from 1 to ${max}`)
}
