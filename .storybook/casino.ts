import type { SandboxOptions } from '@casino/sandbox'
import type { OperationId } from '@casino/sdk'

/** How a story's own sandbox is set up. */
export type CasinoParameters = {
  /** Who is signed in: `demo01` unless given, or `null` for a visitor. */
  account?: string | null
  scenarios?: SandboxOptions['scenarios']
  /** Calls that never get an answer, for loading and pending states. */
  hold?: readonly OperationId[]
  /** Calls that the server refuses at once, for error states. */
  fail?: readonly OperationId[]
  /** Calls whose reply is lost after the server has acted. */
  lose?: readonly OperationId[]
  /** Makes the server's names, titles and messages very long. */
  longText?: boolean
}

/** A story's `parameters`, typed. */
export function casino(parameters: CasinoParameters): { casino: CasinoParameters } {
  return { casino: parameters }
}
