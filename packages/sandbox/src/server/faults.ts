import { isOn, type World } from '../world/world.js'

/** How long the `slow` scenario holds each reply. */
export const SLOW_MS = 1500

const OUTAGES = [
  ['region-blocked', 451, 'Unavailable For Legal Reasons', {}],
  ['maintenance', 503, 'Service Unavailable', {}],
  ['rate-limited', 429, 'Too Many Attempts.', { 'Retry-After': '30' }],
] as const

/** The reply that every call gets while an outage scenario is on. */
export function outage(world: World, account: string | undefined): Response | undefined {
  for (const [scenario, status, message, headers] of OUTAGES)
    if (isOn(world, scenario, account)) return Response.json({ message }, { status, headers })
  return undefined
}

/** The reply to a missing, expired or kicked sign-in. */
export function signedOut({ forced }: { forced: boolean }): Response {
  const body = { message: 'Unauthenticated.', force_offline: forced || undefined }
  return Response.json(body, { status: 401 })
}

/**
 * A reply whose connection dies after the first bytes. It can't die sooner: Chromium silently
 * resends a POST whose reused socket closes before any byte arrives.
 */
export function cutOff(body: object): Response {
  const chunks = [new TextEncoder().encode(JSON.stringify(body).slice(0, 8))]
  const stream = new ReadableStream<Uint8Array>(
    {
      pull(controller) {
        const chunk = chunks.pop()
        if (chunk) controller.enqueue(chunk)
        else controller.error(new TypeError('The connection was lost'))
      },
    },
    { highWaterMark: 0 },
  )
  return new Response(stream, { headers: { 'Content-Type': 'application/json' } })
}
