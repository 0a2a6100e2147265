import type { World } from '../world/world.js'
import type { Fields } from './fields.js'
import type { Language } from './language.js'

/** One request, as a route sees it. */
export type Call<Name extends string = string> = {
  world: World
  request: Request
  fields: Fields<Name>
  language: Language
}

/** One address that the sandbox answers. A path's parameters are written `{name}`. */
export type Route = {
  method: 'get' | 'post' | 'delete'
  path: string
  answer(call: Call): Response | Promise<Response>
}

/** The values of the route's path parameters, or nothing when the request is for another route. */
export function match(route: Route, method: string, pathname: string): object | undefined {
  if (route.method !== method.toLowerCase()) return undefined
  if (!route.path.includes('{')) return route.path === pathname ? {} : undefined
  return new RegExp(`^${route.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(pathname)?.groups
}
