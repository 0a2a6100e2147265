import { useDeposits, useRecallFunds } from '@casino/hooks'
import { listGames } from '@casino/sdk'
import { FavoriteButton, QueryView } from '@casino/ui'
import { act, screen, waitFor } from '@testing-library/react'
import { useState } from 'react'
import { expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { renderCasino } from '#test/render.js'

const down = () => Response.json({}, { status: 503 })
const button = (name) => screen.findByRole('button', { name })

function Deposits({ page }) {
  return (
    <QueryView query={useDeposits({ page, limit: 1 })} loading="loading">
      {(list) => <p>page {list.page}</p>}
    </QueryView>
  )
}

function Page() {
  const [page, setPage] = useState(1)
  const [isShown, setShown] = useState(true)
  const recall = useRecallFunds()
  const actions = {
    next: () => setPage(2),
    toggle: () => setShown(!isShown),
    recall: () => recall.mutate(),
  }
  return (
    <>
      {Object.entries(actions).map(([name, run]) => (
        <button key={name} type="button" onClick={run}>
          {name}
        </button>
      ))}
      <p>{recall.status}</p>
      {isShown && <Deposits page={page} />}
    </>
  )
}

async function open() {
  const app = renderCasino(<Page />)
  await screen.findByText('page 1')
  return { ...app, tap: async (name) => app.user.click(await button(name)) }
}

it('says that data is old when its reload fails, until a retry works', async () => {
  const { network, queryClient, tap } = await open()
  network.intercept = down
  await act(() => queryClient.refetchQueries())
  await screen.findByText(/desatualizadas/)
  expect(screen.getByText('page 1')).toBeVisible()
  network.intercept = undefined
  await tap('Tentar de novo')
  await waitFor(() => expect(screen.queryByText(/desatualizadas/)).toBeNull())
})

it('marks data from before a money call while it reloads', async () => {
  const { network, tap } = await open()
  const release = network.hold(new URL(network.sent()[0].url).pathname)
  await tap('recall')
  await screen.findByText('Atualizando…')
  release()
  await waitFor(() => expect(screen.queryByText('Atualizando…')).toBeNull())
})

it('doesn’t open with a list from before a money call', async () => {
  const { network, tap } = await open()
  await tap('toggle')
  await tap('recall')
  await screen.findByText('success')
  network.intercept = () => new Promise(() => {})
  await tap('toggle')
  expect(screen.queryByText('page 1')).toBeNull()
})

it('doesn’t show the page before in place of one that failed', async () => {
  const { network, tap } = await open()
  network.intercept = down
  await tap('next')
  await button('Tentar de novo')
  network.intercept = () => new Promise(() => {})
  await tap('Tentar de novo')
  await screen.findByText('loading')
})

it('shows no empty heart when the favourites failed, and loads them at a tap', async () => {
  const [game] = (await listGames(setup().client)).items
  const { network, user, client, sandbox } = renderCasino(<FavoriteButton game={game} />, {
    account: null,
  })
  network.intercept = down
  act(() => client.session.setToken(sandbox.signIn()))
  const heart = screen.getByRole('button')
  await waitFor(() => expect(heart).toHaveAttribute('data-state', 'unknown'))
  expect(heart).not.toHaveAttribute('aria-pressed')
  network.intercept = undefined
  await user.click(heart)
  await waitFor(() => expect(heart).toHaveAttribute('aria-pressed'))
})
