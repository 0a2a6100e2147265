import { perSignIn } from '../provider/per-sign-in.js'

/** The claim that is being played out. A balance that arrives meanwhile waits for its `end`. */
export const runningShowOf = perSignIn((): { end?: Promise<unknown> } => ({}))
