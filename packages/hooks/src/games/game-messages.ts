const EVENTS = ['ready', 'exit', 'cashier', 'balance', 'busy', 'idle'] as const

/** What a game tells the page. By default it posts `{ type: 'casino:<name>' }`. */
export type GameEvent = (typeof EVENTS)[number]

/** What the page tells a game, in the same form. */
export type GameCommand = 'pause' | 'resume' | 'refresh'

/** A message in a provider's own words. */
export type GameMessage = string | { readonly [field: string]: unknown }

/**
 * A provider's words for the kit's. From the game, a text matches that text or a message of that
 * `type`, and an object matches any message that has its fields. To the game, it is posted as it is.
 */
export type GameMessages = { [Name in GameEvent]?: GameMessage | readonly GameMessage[] } & {
  [Name in GameCommand]?: GameMessage
}

function has(data: unknown, pattern: unknown): boolean {
  if (typeof pattern !== 'object' || pattern === null) return data === pattern
  return Object.entries(pattern).every(([name, value]) => has(Object(data)[name], value))
}

// Many games post their objects as JSON text.
function decode(data: unknown): unknown {
  try {
    return typeof data === 'string' ? JSON.parse(data) : data
  } catch {
    return data
  }
}

/** What a message means. One message may mean several things, such as `idle` and `balance`. */
export function readGameEvents(data: unknown, messages: GameMessages = {}): GameEvent[] {
  const message = decode(data)
  const matches = (pattern: GameMessage): boolean =>
    typeof pattern === 'string'
      ? data === pattern || has(message, { type: pattern })
      : has(message, pattern)
  return EVENTS.filter((name) => [`casino:${name}`, messages[name] ?? []].flat().some(matches))
}
