import { createSandbox } from '@casino/sandbox'
import { createCasinoClient } from '@casino/sdk'
import { checkedFetch } from './contract.js'
import { memoryStorage } from './scripted.js'

/**
 * A client on a sandbox of its own, signed in as `account` (`null` for a visitor). All traffic is
 * checked against the contract. `network.intercept` can hold, drop or replace any exchange.
 */
export function setup({ account = 'demo01', sandbox: sandboxOptions = {}, ...options } = {}) {
  const sandbox = createSandbox(sandboxOptions)
  const checked = checkedFetch(sandbox.fetch)
  const requests = []
  const network = {
    /** `(request, pass) => Response`, where `pass()` lets the sandbox answer. */
    intercept: undefined,
    /** The requests so far whose path ends in `path`. */
    sent: (path = '') => requests.filter(({ url }) => new URL(url).pathname.endsWith(path)),
    /** Holds the replies to `path`, after the sandbox has acted, until the result is called. */
    hold(path) {
      let release = () => {}
      const released = new Promise((resolve) => {
        release = resolve
      })
      network.intercept = async (request, pass) => {
        const response = await pass()
        if (new URL(request.url).pathname.endsWith(path)) await released
        return response
      }
      return release
    },
  }
  const storage = options.storage ?? memoryStorage()
  const connect = () =>
    createCasinoClient({
      baseUrl: 'https://api.test',
      fetch(request) {
        requests.push(request.clone())
        const pass = () => checked(request)
        return network.intercept ? network.intercept(request, pass) : pass()
      },
      ...options,
      storage,
    })
  const client = connect()
  if (account) client.session.setToken(sandbox.signIn(account))
  /** `reload()` gives a new client on the same storage, as a page reload would. */
  return { client, sandbox, network, storage, reload: connect }
}
