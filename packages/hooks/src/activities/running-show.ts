import { perSignIn } from '../provider/per-sign-in.js'

/** When every wheel that is turning has stopped. A balance that arrives meanwhile waits for `end`. */
export const runningShowOf = perSignIn((): { end?: Promise<unknown> } => ({}))
