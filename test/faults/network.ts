/** The money calls that a journey makes, by path. */
const kinds = {
  '/api/recharge/online': 'deposit',
  '/api/drawing': 'withdrawal',
  '/api/lotterywheel/claim': 'spin',
  '/api/game/recovery_last': 'recall',
  '/api/day7/day7LoginV2': 'launch',
}

const PAST_THE_TIME_OUT_MS = 25_000
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
const drop = () => Promise.reject(new TypeError('Failed to fetch'))
const afterActing = (spoil) => async (act) => spoil(await (await act()).text())

/** Each leaves the client without a clear answer. `act` lets the server have the request. */
const faults = {
  'dropped before': drop,
  'dropped after': afterActing(drop),
  'late to arrive': (act) => sleep(PAST_THE_TIME_OUT_MS).then(act),
  'late to return': (act) => act().finally(() => sleep(PAST_THE_TIME_OUT_MS)),
  'cut off': afterActing(() => new Response(new ReadableStream({ pull: drop }))),
  halved: afterActing((text) => new Response(text.slice(0, text.length / 2))),
  garbled: afterActing((text) => new Response(text.replaceAll('"', '\ufffd'))),
  emptied: afterActing(() => Response.json({})),
  'bad gateway': afterActing(() => new Response('<h1>502</h1>', { status: 502 })),
}

/** A network that delays, and so reorders, every exchange, and spoils some until it is healed. */
export function createNetwork({ sandbox, dice, note, onMoneyCall }) {
  const owners = new Map()
  const network = { healed: false, online: true, owners, fetch }
  const lag = () => sleep(network.healed ? 0 : dice.pick([0, 0, 0, 20, 80, 300, 2500]))

  async function fetch(request) {
    const { pathname } = new URL(request.url)
    const body = await request.text()
    const account = owners.get(request.headers.get('Authorization')?.slice('Bearer '.length))
    const kind = kinds[pathname]
    const spoiled = !network.healed && dice.below(kind ? 3 : 8) === 0
    const expired = !network.healed && account && !spoiled && dice.below(60) === 0
    const fault = network.online ? spoiled && dice.pick(Object.keys(faults)) : 'dropped before'
    const exchange = { account, unclear: Boolean(fault), accepted: false }
    note(`  ${pathname} as ${account}: ${fault || (expired ? 'expired' : 'intact')}`)
    if (kind) onMoneyCall(kind, exchange)

    // Without the signal: once a request has left, an abort doesn't stop the server.
    async function act() {
      if (expired) return Response.json({ message: 'Unauthenticated.' }, { status: 401 })
      const { method, headers } = request
      const response = await sandbox.fetch(request.url, { method, headers, body: body || null })
      const text = await response.text()
      const reply = JSON.parse(text)
      exchange.accepted = reply.status === 'success'
      const rotated = response.headers.get('Authorization')?.slice('Bearer '.length)
      if (rotated) owners.set(rotated, account)
      if (reply.data?.access_token) owners.set(reply.data.access_token, JSON.parse(body).name)
      return new Response(text, response)
    }
    await lag()
    return (fault ? faults[fault](act) : act()).finally(lag)
  }
  return network
}
