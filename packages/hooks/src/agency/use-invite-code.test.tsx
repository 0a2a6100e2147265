import { useInviteCode } from '@casino/hooks'
import { act, renderHook } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { expect, it, onTestFinished } from 'vitest'
import { setupApp } from '#test/render.js'

const codeAt = ({ wrapper }, link) =>
  renderHook(() => useInviteCode({ link }), { wrapper }).result.current

it('remembers the code of the last invite link, as plain text', () => {
  const app = setupApp({ account: null })
  expect(codeAt(app, '')).toBeUndefined()
  expect(codeAt(app, '?invite=ANA1')).toBe('ANA1')
  expect(codeAt(app, '/game?invite=BIA2')).toBe('BIA2')
  expect(codeAt(app, '?invite=%3Cb%3E')).toBe('BIA2')
  expect(app.client.deviceStorage.getItem('casino.invite')).toBe('BIA2')
})

it.each([
  ['in', null, 'demo01'],
  ['out', 'demo01', null],
])('forgets it when someone signs %s, so that the next person has none', (_, account, next) => {
  const app = setupApp({ account })
  app.client.deviceStorage.setItem('casino.invite', 'ANA1')
  const { result } = renderHook(() => useInviteCode({ link: '' }), app)
  expect(result.current).toBe('ANA1')
  act(() => app.client.session.setToken(next && app.sandbox.signIn(next)))
  expect([result.current, app.client.deviceStorage.getItem('casino.invite')]).toEqual([
    undefined,
    null,
  ])
})

it('keeps none from a member’s visit to a link', () => {
  const app = setupApp()
  codeAt(app, '?invite=ANA1')
  expect(codeAt(app, '')).toBeUndefined()
})

it('ignores a stored value that no link could have given', () => {
  const app = setupApp({ account: null })
  app.client.deviceStorage.setItem('casino.invite', 'a&invite=b')
  expect(codeAt(app, '')).toBeUndefined()
})

it('reads the page’s own address, but not while a server renders', () => {
  history.replaceState(null, '', '?invite=CAIO3')
  onTestFinished(() => history.replaceState(null, '', '/'))
  const app = setupApp({ account: null })
  const Code = () => useInviteCode() ?? 'none'
  expect(renderToString(app.wrapper({ children: <Code /> }))).toBe('none')
  expect(codeAt(app)).toBe('CAIO3')
})
