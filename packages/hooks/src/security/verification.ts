import { perSignIn } from '../provider/per-sign-in.js'
import { createStore } from '../provider/store.js'

/** Whether this sign-in has passed the password step. It is in memory, so a reload asks again. */
export const verificationOf = perSignIn(() => createStore(false))
