import { useAnnouncementReminder } from '@casino/hooks'
import { AnnouncementDialog, MessageList, UnreadCount } from '@casino/ui'
import { act, render, screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { renderCasino, setupApp } from '#test/render.js'

function serving(data) {
  const app = setupApp()
  app.network.intercept = (request, pass) =>
    request.url.includes('informationcenter') ? Response.json({ data }) : pass()
  return app
}

describe('the announcement', () => {
  // As a page does that loads the dialog only when there is something to show.
  const Prompt = () => useAnnouncementReminder().isOpen && <AnnouncementDialog />
  const stored = ({ client }) =>
    JSON.parse(client.deviceStorage.getItem('casino.closed-announcements')).value

  it.each([
    ['<p>Um <b>bô</b>nus</p><p>dois&nbsp;&amp; três</p>', 'Um bônus dois & três'],
    ['<style>p{}</style>a<br>b<script>x()</script><img src=x onerror=x()>', 'a b'],
    ['1 < 2 e 3 > 2 <img src=x', '1 < 2 e 3 > 2 <img src=x'],
  ])('shows %s as words, without a tap', async (content, words) => {
    render(<AnnouncementDialog />, serving([{ id: 1, title: 'Aviso', content }]))
    expect((await screen.findByText(words)).children).toHaveLength(0)
  })

  it('is not shown again once the box is ticked, but stays open meanwhile', async () => {
    const app = renderCasino(<Prompt />)
    await app.user.click(await screen.findByRole('checkbox'))
    expect(screen.getByRole('checkbox')).toBeChecked()
    expect(stored(app)).toEqual(['1'])
    app.rerender(null)
    app.rerender(<Prompt />)
    expect(screen.queryByRole('dialog')).toBeNull()
  })

  it('comes back if the box is unticked again', async () => {
    const app = renderCasino(<Prompt />)
    await app.user.dblClick(await screen.findByRole('checkbox'))
    expect(screen.getByRole('checkbox')).not.toBeChecked()
    expect(stored(app)).toEqual([])
  })
})

describe('notifications', () => {
  const notices = Array.from({ length: 12 }, (_, id) => ({
    id,
    title: `Aviso ${id}`,
    is_read: id === 0,
  }))
  const list = <MessageList kind="notification" />
  const count = (number) => screen.findByRole('img', { name: `Não lidas: ${number}` })

  it('are marked while first shown, and read from then on, for that member only', async () => {
    const app = serving(notices)
    render(<UnreadCount />, app)
    await count(11)

    const first = render(list, app)
    await count(2)
    expect(screen.getAllByText('Não lida')).toHaveLength(9)
    first.unmount()

    const second = render(list, app)
    await screen.findByText('Aviso 1')
    expect(screen.queryByText('Não lida')).toBeNull()
    second.unmount()

    act(() => app.client.session.setToken(app.sandbox.signIn('demo02')))
    await count(11)
    act(() => app.client.session.setToken(app.sandbox.signIn('demo01')))
    await count(2)
  })

  it.each(['{', '{"version":1,"value":[null]}', '{"version":1,"value":[{"ids":3}]}'])(
    'are all unread where the device holds %s',
    async (value) => {
      const app = serving(notices)
      app.client.deviceStorage.setItem('casino.read-notifications', value)
      render(list, app)
      await waitFor(() => expect(screen.getAllByText('Não lida')).toHaveLength(9))
    },
  )
})
