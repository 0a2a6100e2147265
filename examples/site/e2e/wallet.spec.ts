import { test as base, expect } from './fixtures.js'

const test = base.extend({
  /** The withdrawal form, filled in for R$ 43,21, and the ledger's withdrawals of that amount. */
  withdrawal: async ({ page, member, sandbox }, use) => {
    await page.goto('/withdrawalRecord')
    await page.getByRole('navigation', { name: 'Carteira' }).getByText('Sacar').click()
    const amount = page.getByLabel('Valor do saque')
    const password = page.getByLabel('Senha de saque', { exact: true })
    await amount.fill('43,21')
    await password.fill(member.withdrawalPassword)
    async function made() {
      const { withdrawals } = await sandbox.get('ledger', { account: member.account })
      return withdrawals.filter((row) => row.amount === 43_21)
    }
    await use({ amount, password, submit: page.getByRole('button', { name: /^Sacar/ }), made })
  },
})

/** Lets the server act on a withdrawal, and keeps its reply until the returned function runs. */
async function holdReply(page) {
  let release = () => {}
  const released = new Promise((resolve) => {
    release = resolve
  })
  await page.route(/\/api\/drawing(\?|$)/, async (route) => {
    const response = await route.fetch()
    await released
    await route.fulfill({ response })
  })
  return release
}

test('a bad field gets its message and the focus, and a double click pays once', async ({
  page,
  withdrawal: { amount, password, submit, made },
}) => {
  await amount.fill('5')
  await submit.click()
  await expect(amount).toBeFocused()
  await expect(amount).toHaveAccessibleDescription(/O valor mínimo é R\$\s20,00/)
  await expect(password).toHaveValue('123456')

  await amount.fill('43,21')
  await password.fill('654321')
  await submit.click()
  await expect(password).toBeFocused()
  await expect(password).toHaveAccessibleDescription('Senha de saque incorreta.')
  await expect(amount).toHaveValue('43,21')

  await password.fill('123456')
  await submit.dblclick()
  await page.getByRole('link', { name: 'Ver meus saques' }).click()
  await expect(page.getByRole('row', { name: /43,21.*Aguardando análise/ })).toBeVisible()
  const [{ orderNumber }, ...others] = await made()
  expect(others).toEqual([])

  await page.goto('/cztx')
  const approve = page.getByRole('button', { name: `Aprovar ${orderNumber}` })
  await approve.click()
  await expect(approve).toBeHidden()
  expect(await made()).toMatchObject([{ status: 'completed' }])
})

test('a lost reply is asked for again under its key, and ends in a receipt', async ({
  page,
  member: { account },
  sandbox,
  withdrawal: { submit, made },
}) => {
  await sandbox.post('scenarios', { account, scenarios: ['lost-reply'] })
  await submit.click()
  await expect(page.getByRole('heading', { name: 'Saque solicitado' })).toBeInViewport()
  const [{ orderNumber }, ...others] = await made()
  expect(others).toEqual([])
  await expect(page.getByRole('main')).toContainText(`Pedido${orderNumber}ValorR$ 43,21`)
})

test('a new Pix key is selected, shown before and after the withdrawal, and can be removed', async ({
  page,
  withdrawal: { amount, password, submit },
}) => {
  const main = page.getByRole('main')
  await page.getByRole('link', { name: 'Usar outra chave Pix' }).click()
  await main.getByRole('radio', { name: 'E-mail' }).check()
  await main.getByLabel('Chave Pix', { exact: true }).fill('nova@example.com')
  await main.getByLabel('Nome do titular').fill('Marina Lima')
  await main.getByLabel('CPF do titular').fill('00345678958')
  await main.getByRole('button', { name: 'Salvar chave Pix' }).click()
  await expect(main.getByText('Chave Pix salva.')).toBeVisible()
  await main.getByRole('link', { name: 'Continuar para o saque' }).click()

  const destination = 'Chave Pixnova@example.comTitularMarina Lima'
  await expect(main.getByRole('radio', { name: /nova@example/ })).toBeChecked()
  await expect(amount).toHaveValue('43,21')
  await expect(main).toContainText(destination)
  await password.fill('123456')
  await submit.click()
  await main.getByRole('link', { name: 'Ver meus saques' }).click()
  await main.getByRole('row', { name: /43,21/ }).getByRole('button').click()
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`Pix · E-mail.*${destination}`))

  await page.goto('/withdrawal-card')
  await main.getByRole('button', { name: 'Remover nova@example.com' }).click()
  await main.getByRole('button', { name: 'Sim, remover' }).click()
  await expect(main.getByText('nova@example.com')).toBeHidden()
})

test('a reload in the middle of a withdrawal says what became of it', async ({
  page,
  withdrawal: { submit, made },
}) => {
  await holdReply(page)
  await submit.click()
  await expect.poll(made).toHaveLength(1)
  await page.reload()
  const [{ orderNumber }] = await made()
  await expect(page.getByText('O saque foi registrado')).toBeInViewport()
  await expect(page.getByRole('main')).toContainText(new RegExp(`R\\$\\s43,21.*${orderNumber}`))
  await expect(submit).toBeHidden()
  expect(await made()).toHaveLength(1)
})

test('back and forward in the middle of a withdrawal find it still pending', async ({
  page,
  withdrawal: { submit, made },
}) => {
  const release = await holdReply(page)
  await submit.click()
  await expect.poll(made).toHaveLength(1)
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Meus saques' })).toBeVisible()
  await page.goForward()
  await expect(submit).toHaveAttribute('data-pending')
  await submit.press('Enter')
  release()
  await expect(page.getByRole('heading', { name: 'Saque solicitado' })).toBeVisible()
  expect(await made()).toHaveLength(1)
})

test('after an expiry in the middle of a form, the amount is still there', async ({
  page,
  member,
  sandbox,
  captcha,
  withdrawal: { amount, password, submit, made },
}) => {
  const { account } = member
  await sandbox.post('scenarios', { account, scenarios: ['expired'] })
  await submit.click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Sua sessão expirou')
  await sandbox.post('scenarios', { account, scenarios: [] })

  await dialog.getByRole('button', { name: 'Entrar' }).click()
  await dialog.getByLabel('Usuário').fill(account)
  await dialog.getByLabel('Senha', { exact: true }).fill(member.password)
  await dialog.getByRole('textbox', { name: 'Código de verificação' }).fill(await captcha())
  await page.keyboard.press('Enter')
  await expect(amount).toHaveValue('43,21')
  await expect(password).toHaveValue('')
  expect(await made()).toEqual([])
})

test('a saved Pix key that is invalid says so, and no money is sent to it', async ({
  page,
  withdrawal: { amount, password, submit, made },
}) => {
  await page.route(/memberbanks\/display/, async (route) => {
    const body = await (await route.fetch()).json()
    const data = body.data.map((account) => ({ ...account, account_number: '123' }))
    await route.fulfill({ json: { ...body, data } })
  })
  await page.reload()
  await amount.fill('43,21')
  await password.fill('123456')
  await submit.click()
  await expect(page.getByRole('radio')).toBeFocused()
  await expect(page.getByRole('radio')).toHaveAccessibleDescription(/desta chave são inválidos/)
  expect(await made()).toEqual([])
})

test('/login takes an invite code, and sends a member only to a path of the site', async ({
  page,
  sandbox,
  signIn,
}) => {
  await page.goto('/login?invite=AMIGO1')
  await expect(page.getByLabel('Código de convite')).toHaveValue('AMIGO1')

  await signIn((await sandbox.post('members')).token)
  await page.goto('/login?return=/rechargeRecord')
  await expect(page).toHaveURL('/rechargeRecord')
  await page.goto('/login?return=//elsewhere.invalid')
  await expect(page).toHaveURL('/')
})
