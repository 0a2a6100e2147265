import { StatementView } from '@casino/ui'
import { render, screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { renderCasino, setupApp } from '#test/render.js'
import { playerOf } from '../../../sandbox/test/player.js'

const figure = (label) => screen.getByText(label, { selector: 'dt' }).nextSibling.textContent

test('a bonus alone is a change in the balance', async () => {
  const { sandbox, wrapper } = setupApp()
  sandbox.clock.advance(40 * 86_400_000)
  const from = new Date(+sandbox.clock.now() - 5000).toISOString()
  const before = sandbox.ledger().balance
  await playerOf(sandbox, 'demo01').post('games/rebates/claim')
  const gain = ((sandbox.ledger().balance - before) / 100).toFixed(2).replace('.', ',')

  render(<StatementView period={{ from }} />, { wrapper })
  await screen.findByText('Bônus e cashback', { selector: 'dt' })
  expect(figure('Variação do saldo')).toContain(gain)
  expect(screen.queryByText(/Nenhum/)).toBeNull()
})

test('without the bonuses it says so, and not that there are no records', async () => {
  renderCasino(<StatementView period={{ days: 7 }} />, {
    account: 'invitee01',
    operations: { listOrders: false },
  })
  await screen.findByText(/Não foi possível consultar os bônus/)
  expect(screen.queryByText(/Nenhum/)).toBeNull()
})

test('what lies past the bound can be loaded', async () => {
  // The sandbox's extra records are 95 days old.
  const { user } = renderCasino(<StatementView period={{ days: 120, maxPages: 1 }} />, {
    sandbox: { records: 600 },
  })
  const more = await screen.findByRole('button', { name: 'Carregar o restante' })
  const part = figure('Apostado')
  expect(figure('Variação parcial do saldo')).toMatch('R$')
  await user.click(more)
  await waitFor(() => expect(screen.queryByText(/incompletos|parcial/)).toBeNull())
  expect(figure('Apostado')).not.toBe(part)
})
