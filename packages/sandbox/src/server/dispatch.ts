import type { HttpHandler } from 'msw'
import { http } from 'msw/core/http'
import { expireDeposits } from '../wallet/checkouts.js'
import type { World } from '../world/world.js'
import { readFields } from './fields.js'
import { jsonReply } from './json-reply.js'
import { languageOf } from './language.js'
import { Refusal } from './refusal.js'
import { match, type Route } from './route.js'

function dated(world: World, response: Response): Response {
  response.headers.set('Date', world.clock.now().toUTCString())
  return response
}

async function run(world: World, route: Route, request: Request, path: object): Promise<Response> {
  try {
    const fields = await readFields(request, path)
    expireDeposits(world)
    const language = languageOf(request)
    return dated(world, await route.answer({ world, request, fields, language }))
  } catch (error) {
    if (error instanceof Refusal) return dated(world, error.toResponse())
    throw error
  }
}

/** The routes as msw handlers, for any origin. */
export function toHandlers(world: World, routes: readonly Route[]): HttpHandler[] {
  return routes.map((route) =>
    http[route.method](`*${route.path.replace(/\{(\w+)\}/g, ':$1')}`, ({ request, params }) =>
      run(world, route, request, params),
    ),
  )
}

/** The routes as a `fetch`. It skips msw's matching, which costs more than most answers do. */
export function toFetch(world: World, routes: readonly Route[]): typeof fetch {
  async function answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url)
    for (const route of routes) {
      const params = match(route, request.method, pathname)
      if (params) return run(world, route, request, params)
    }
    const message = `No route for ${request.method} ${pathname}`
    return dated(world, jsonReply({ status: 'error', code: 404, message }, { status: 404 }))
  }

  return async (input, init) => {
    const base = globalThis.location?.href ?? 'http://localhost'
    const request = new Request(typeof input === 'string' ? new URL(input, base) : input, init)
    const { signal } = request
    signal.throwIfAborted()
    // As on a network, an abort ends the wait, but the server still acts.
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { once: true })
      answer(request).then(resolve, reject)
    })
  }
}
