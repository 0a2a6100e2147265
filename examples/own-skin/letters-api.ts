import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'

type Letter = { id: number; text: string; author: string }

/** Stands in for the skin's own endpoint, which the sandbox lacks. Letters last as long as the server. */
export function createLettersApi(): (request: IncomingMessage, response: ServerResponse) => void {
  const letters: Letter[] = []

  async function answer(request: IncomingMessage): Promise<[status: number, body: object]> {
    const author = request.headers.authorization
    if (!author) return [401, { message: 'Unauthenticated.' }]
    if (request.method === 'GET') {
      const own = letters.filter((letter) => letter.author === author)
      return [200, { data: own.map(({ id, text }) => ({ id, text })) }]
    }
    const { text } = Object(await json(request).catch(() => undefined))
    if (typeof text !== 'string' || text.length > 280) {
      return [422, { errors: { text: ['A carta tem no máximo 280 caracteres.'] } }]
    }
    letters.unshift({ id: letters.length + 1, text, author })
    return [201, { status: 'success' }]
  }

  return async (request, response) => {
    const [status, body] = await answer(request)
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body))
  }
}
