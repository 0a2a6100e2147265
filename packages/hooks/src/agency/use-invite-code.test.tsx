import { useInviteCode } from '@casino/hooks'
import { renderHook } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { expect, it, onTestFinished } from 'vitest'
import { setupApp } from '#test/render.js'

const codeAt = ({ wrapper }, link) =>
  renderHook(() => useInviteCode({ link }), { wrapper }).result.current

it('remembers the code of the last invite link, as plain text', () => {
  const app = setupApp()
  expect(codeAt(app, '')).toBeUndefined()
  expect(codeAt(app, '?invite=ANA1')).toBe('ANA1')
  expect(codeAt(app, '/game?invite=BIA2')).toBe('BIA2')
  expect(codeAt(app, '?invite=%3Cb%3E')).toBe('BIA2')
  expect(app.client.deviceStorage.getItem('casino.invite')).toBe('BIA2')
})

it('ignores a stored value that no link could have given', () => {
  const app = setupApp()
  app.client.deviceStorage.setItem('casino.invite', 'a&invite=b')
  expect(codeAt(app, '')).toBeUndefined()
})

it('reads the page’s own address, but not while a server renders', () => {
  history.replaceState(null, '', '?invite=CAIO3')
  onTestFinished(() => history.replaceState(null, '', '/'))
  const app = setupApp()
  const Code = () => useInviteCode() ?? 'none'
  expect(renderToString(app.wrapper({ children: <Code /> }))).toBe('none')
  expect(codeAt(app)).toBe('CAIO3')
})
