import { listAnnouncements, listNotifications, listSupportChannels } from '@casino/sdk'
import { expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { scripted } from '#test/scripted.js'

it('gives a visitor support and announcements, and only a member notifications', async () => {
  const { client, sandbox } = setup({ account: null })
  expect(await listSupportChannels(client)).not.toEqual([])
  expect((await listAnnouncements(client)).filter(({ isPopup }) => isPopup)).toHaveLength(1)
  await expect(listNotifications(client)).rejects.toMatchObject({ kind: 'unauthenticated' })

  client.session.setToken(sandbox.signIn())
  const [latest] = await listNotifications(client)
  expect(latest).toMatchObject({
    title: expect.any(String),
    createdAt: expect.stringMatching(/Z$/),
  })
})

it('keeps mail and phone channels, and drops unsafe ones', async () => {
  const links = ['mailto:ajuda@example.com', 'javascript:alert(1)', 'tel:+551130000000']
  const { client } = scripted(links.map((link, id) => ({ id, name: 'Ajuda', link })))
  expect((await listSupportChannels(client)).map(({ url }) => url)).toEqual([links[0], links[2]])
})

it('shows an announcement on arrival unless the server says not to', async () => {
  const { client } = scripted([{ id: 1, title: 'Olá', image: 'javascript:alert(1)' }])
  expect(await listAnnouncements(client)).toEqual([{ id: '1', title: 'Olá', isPopup: true }])
})
