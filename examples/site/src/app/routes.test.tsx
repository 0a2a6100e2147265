import { brand } from 'virtual:brand'
import { matchPath } from 'react-router'
import { expect, test, vi } from 'vitest'

Object.assign(brand, { missing: [], features: {} })
vi.stubGlobal('__SANDBOX__', false)
const { routeAt, routes } = await import('./routes.js')

test('an address has the route that the router would show', () => {
  expect(routeAt('/Recharge/?amount=50')).toMatchObject({ path: '/recharge', invitesPlay: true })
  for (const { path } of routes) {
    for (const typed of [path, `${path}/`, path.toUpperCase(), `${path}x`, `${path}/x`]) {
      const shown = routes.find((route) => matchPath(route.path, typed))
      for (const rest of ['', '?to=/game/', '#a?b']) expect(routeAt(typed + rest)).toBe(shown)
    }
  }
})
