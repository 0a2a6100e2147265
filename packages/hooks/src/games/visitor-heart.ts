import { perSession } from '../provider/per-session.js'

/** What a visitor's tap on a heart will do, if the sign-in that it asked for comes about. */
export const visitorHeartOf = /* @__PURE__ */ perSession((session) => {
  const heart: { keep?(): void } = {}
  session.subscribe(() => {
    const { keep } = heart
    heart.keep = undefined
    if (session.getSignInId()) keep?.()
  })
  return heart
})
