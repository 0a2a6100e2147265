import { formatAmount } from '@casino/sdk'
import { test as base, expect } from '@playwright/test'
import { axeFindings } from '../../../test/axe.js'

const test = base.extend({
  /** A member of this test's own, and the sandbox's controls for them. */
  async member({ request }, use) {
    const { account } = await (await request.post('/__sandbox/members')).json()
    await use({
      account,
      ledger: async () => (await request.get('/__sandbox/ledger', { params: { account } })).json(),
    })
  },
})

async function signIn(page, { account }, hash) {
  const captcha = page.waitForResponse('**/api/auth/captcha*')
  await page.goto(`/${hash}`)
  const { key } = (await (await captcha).json()).data
  const { code } = await (await page.request.get('/__sandbox/captcha', { params: { key } })).json()
  await page.getByLabel('Usuário').fill(account)
  await page.getByLabel('Senha', { exact: true }).fill('demo123')
  await page.getByRole('textbox', { name: 'Código' }).fill(code)
  await page.getByRole('button', { name: 'Entrar' }).click()
}

async function expectSound(page) {
  await expect(page.getByText('Dinheiro de mentira')).toBeVisible()
  await expect(page.getByText('No prelo…')).toHaveCount(0)
  expect(await axeFindings(page)).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0)
  expect(await page.pageErrors()).toEqual([])
}

const expectBalance = (page, centavos) =>
  expect(page.getByRole('banner')).toContainText(formatAmount(centavos))

async function withdraw(page, amount) {
  // The deposit form has a field of the same name, and stays until the address has changed.
  await expect(page.getByRole('heading', { name: 'Saque por Pix' })).toBeVisible()
  await page.getByLabel('Valor em reais').fill(amount)
  await page.getByLabel('Senha de saque').fill('123456')
  await page.getByRole('button', { name: 'Sacar' }).click()
}

test('a visitor browses the lobby, and is asked to sign in to play', async ({ page }) => {
  await page.goto('/')
  await expect(page.getByRole('button', { name: 'Giro de Ouro' })).toBeVisible()
  await expectSound(page)
  await page.getByRole('button', { name: 'Bingo', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Giro de Ouro' })).toBeHidden()
  await page.getByRole('listitem').first().getByRole('button').click()
  await page.getByRole('button', { name: 'Entrar' }).click()
  await expect(page.getByLabel('Usuário')).toBeFocused()
  await expectSound(page)
})

test('the kit’s login form has the paper’s button, and Tailwind wins over the theme', async ({
  page,
}) => {
  await page.goto('/#entrar')
  await expect(page.getByRole('button', { name: 'Entrar' })).toHaveClass('button')
  await expect(page.locator('[data-part="button"]')).toHaveCount(0)
  // The theme gives a label 14 px and the utility 12; Tailwind's reset takes every border away.
  await expect(page.locator('[data-part="field-label"]').first()).toHaveCSS('font-size', '12px')
  await expect(page.locator('[data-part="field-control"]').first()).toHaveCSS(
    'border-top-width',
    '1px',
  )
})

test('a member deposits, withdraws, claims and opens a game', async ({ page, member }) => {
  const { balance } = await member.ledger()
  await signIn(page, member, '#deposito')
  await expectBalance(page, balance)

  await page.getByLabel('Valor em reais').fill('75,50')
  await page.getByRole('button', { name: 'Depositar' }).click()
  await expect(page.getByRole('img', { name: 'QR code do Pix' })).toBeVisible()
  await expectSound(page)
  const code = await page.getByRole('code').textContent()
  await page.request.post('/__sandbox/pay-pix-code', { data: { code } })
  await expect(page.getByRole('status')).toHaveText(/75,50 foi confirmado/)
  // With the tier's bonus of 5%.
  await expectBalance(page, balance + 7928)
  await expectSound(page)

  await page.getByRole('link', { name: 'Saque' }).click()
  await withdraw(page, '40')
  await expect(page.getByRole('listitem').first()).toHaveText(/40,00.*Pendente/)
  await expectBalance(page, balance + 3928)
  await expectSound(page)

  await page.getByRole('link', { name: 'Prêmios' }).click()
  const reward = page.getByRole('article').first()
  await reward.getByRole('button', { name: 'Resgatar' }).click()
  await expect(reward.getByRole('status')).toHaveText(/com sucesso! Você recebeu R\$/)
  const paid = await member.ledger()
  expect(paid.balance).toBeGreaterThan(balance + 3928)
  await expectBalance(page, paid.balance)
  await expectSound(page)

  await page.getByRole('link', { name: 'Jogos' }).click()
  await page.getByRole('button', { name: 'Giro de Ouro' }).click()
  await expect(page.frameLocator('iframe').getByRole('heading').first()).toBeVisible()
})

test('a withdrawal whose replies are all lost is found in the records, and not sent again', async ({
  page,
  member,
}) => {
  const before = await member.ledger()
  await page.route(/\/api\/drawing\?/, (route) => route.fetch().then(() => route.abort()))
  await signIn(page, member, '#saque')
  await expectBalance(page, before.balance)
  await withdraw(page, '40')
  await expect(page.getByText('foi registrado')).toBeVisible()

  await page.reload()
  await expect(page.getByText('foi registrado')).toBeVisible()
  await withdraw(page, '40')
  await expectSound(page)
  await page.getByRole('button', { name: 'Já conferi' }).click()
  await expect(page.getByText('foi registrado')).toBeHidden()
  expect((await member.ledger()).withdrawals).toHaveLength(before.withdrawals.length + 1)
})

test('a player is told when their sign-in has expired', async ({ page, member, request }) => {
  await signIn(page, member, '#deposito')
  await expectBalance(page, (await member.ledger()).balance)
  await request.post('/__sandbox/scenarios', {
    data: { scenarios: ['expired'], account: member.account },
  })
  await page.reload()
  await expect(page.getByText('Sua sessão expirou')).toBeInViewport()
  await expect(page.getByRole('button', { name: 'Entrar' })).toBeVisible()
  await expectSound(page)
})

test('a member who excludes themselves gets no game, reward or deposit', async ({
  page,
  member,
}) => {
  await signIn(page, member, '#autoexclusao')
  await page.getByLabel('Duração').selectOption('180')
  await page.getByRole('checkbox').check()
  await page.getByRole('button', { name: 'Confirmar autoexclusão' }).click()
  await expect(page.getByRole('status')).toContainText('autoexclusão')
  await expectSound(page)
  for (const [name, title] of [
    ['Jogos', /jogos/],
    ['Prêmios', /Prêmios/],
    ['Depósito', /Deposite/],
  ]) {
    await page.getByRole('link', { name }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title)
    await expect(page.getByRole('alert')).toContainText('autoexclusão')
    await expect(page.locator('main').locator('img, article')).toHaveCount(0)
  }
})

test('a letter goes to the app’s own endpoint, through the kit’s query and form', async ({
  page,
  member,
}) => {
  await signIn(page, member, '#premios')
  const letters = page.getByRole('region', { name: 'Cartas à redação' })
  const text = letters.getByLabel('Carta à redação')
  const send = letters.getByRole('button', { name: 'Enviar carta' })
  await send.click()
  await expect(text).toHaveAccessibleDescription('Escreva a sua carta.')

  await text.fill('a'.repeat(281))
  await send.click()
  await expect(text).toHaveAccessibleDescription(/no máximo 280/)

  await text.fill('Mais bingo, por favor.')
  await send.click()
  await expect(letters.getByRole('listitem')).toHaveText(['“Mais bingo, por favor.”'])
  await expect(text).toBeEmpty()
  await expectSound(page)
})
