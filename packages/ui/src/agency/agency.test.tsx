import { claimActivity, pauseAccount } from '@casino/sdk'
import { InvitationList, InvitationRewardNotice } from '@casino/ui'
import { render, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { renderCasino, setupApp } from '#test/render.js'

it('leads to a waiting reward', async () => {
  renderCasino(<InvitationRewardNotice href="/claim" />)
  expect(await screen.findByRole('status')).toHaveTextContent('R$ 100,00')
  expect(screen.getByRole('link')).toHaveAttribute('href', '/claim')
})

it.each([
  ['is claimed', (client) => claimActivity(client, { activity: 'invitation' })],
  ['belongs to a paused member', (client) => pauseAccount(client, { days: 1 })],
])('leads to none that %s', async (_, before) => {
  const app = setupApp({ provider: { protection: true } })
  await before(app.client)
  const { container } = render(<InvitationRewardNotice href="/claim" />, app)
  await waitFor(() => expect(app.network.sent('/protection')).not.toEqual([]))
  await waitFor(() => expect(app.queryClient.isFetching()).toBe(0))
  expect(container).toBeEmptyDOMElement()
})

it('calls no indirect invitee "Cumpridos", whatever the server says', async () => {
  const app = setupApp()
  app.network.intercept = async (_, pass) =>
    new Response((await (await pass()).text()).replaceAll('"is_valid":0', '"is_valid":1'))
  render(<InvitationList />, app)
  expect(await screen.findByRole('row', { name: /Indireto/ })).toHaveTextContent('Não se aplica')
  expect(screen.getAllByText('Cumpridos')).toHaveLength(3)
})
