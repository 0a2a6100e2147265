import { formatAmount, getMember, listOrders, selfExclude } from '@casino/sdk'
import { MemberCard, PlatformBalances, RebateBalance } from '@casino/ui'
import { render, screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { renderCasino, setupApp } from '#test/render.js'

const claim = { name: 'Transferir cashback' }

it.each([
  ['the profile', <MemberCard key="card" />],
  ['its own page', <RebateBalance key="balance" />],
])('cashback moves to the main balance from %s, once, and leaves an order', async (_, element) => {
  const { client, user, network } = renderCasino(element)
  const { balance, rebateBalance } = await getMember(client)
  await user.dblClick(await screen.findByRole('button', claim))
  const notice = await screen.findByText(/Você recebeu/)
  expect(notice.textContent).toContain(formatAmount(rebateBalance))
  await user.click(screen.getByRole('button', claim))

  expect(network.sent('/rebates/claim')).toHaveLength(1)
  expect(await getMember(client)).toMatchObject({
    balance: balance + rebateBalance,
    rebateBalance: 0,
  })
  expect((await listOrders(client)).items[0]).toMatchObject({
    type: 'bonus',
    amount: rebateBalance,
  })
})

it('an excluded member can still take their cashback', async () => {
  const { client, user } = renderCasino(<RebateBalance />)
  await selfExclude(client, { days: 90 })
  await user.click(await screen.findByRole('button', claim))
  expect(await screen.findByText(/Você recebeu/)).toBeVisible()
})

it.each([
  ['the adapter has no such call', { operations: { claimRebateBalance: false } }, undefined],
  ['the back end says nothing of it', {}, 'can_claim_fs'],
])('support releases it where %s', async (_, options, dropped) => {
  const app = setupApp(options)
  app.network.intercept = async (_, pass) =>
    new Response(
      JSON.stringify(await (await pass()).json(), (key, value) =>
        key === dropped ? undefined : value,
      ),
    )
  render(<RebateBalance />, app)
  expect(await screen.findByText(/peça a liberação ao suporte/)).toBeVisible()
  expect(screen.queryByRole('button')).toBeNull()
})

it('says that all money is in the main balance only once the cashback is', async () => {
  const { user } = renderCasino(
    <>
      <RebateBalance />
      <PlatformBalances />
    </>,
    { account: 'demo02' },
  )
  const button = await screen.findByRole('button', claim)
  await screen.findByText('Você não tem saldo em nenhum provedor de jogos.')
  await user.click(button)
  expect(await screen.findByText('Todo o seu dinheiro está no saldo principal.')).toBeVisible()
})
