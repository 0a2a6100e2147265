import { expect, expectAccessible, test } from './fixtures.js'

const PAGE = '/security-center/protection'

test('a player sets a limit, is refused a deposit, self-excludes and still withdraws', async ({
  page,
  member,
  sandbox,
}) => {
  const ledger = () => sandbox.get('ledger', { account: member.account })
  const before = await ledger()
  const amount = page.locator('input[name="amount"]')

  await page.goto('/')
  await page.locator('footer').getByRole('link', { name: 'Jogo responsável' }).click()
  await page.getByLabel('Valor do limite').fill('50')
  await page.getByRole('button', { name: 'Salvar limite' }).click()
  await expect(page.locator('[data-part="limit"]')).toContainText(/de R\$\s50,00/)

  await page.locator('header').getByRole('link', { name: 'Depositar' }).click()
  await expect(page.locator('[data-part="deposit-form"]')).toContainText(/R\$\s50,00/)
  await amount.fill('80')
  await amount.press('Enter')
  await expect(amount).toHaveAccessibleDescription(/limite diário/)
  expect((await ledger()).deposits).toHaveLength(before.deposits.length)

  await page.goto(`${PAGE}?tab=break`)
  const exclusion = page.locator('[data-part="restriction-form"][data-type="exclusion"]')
  await exclusion.getByRole('radio', { name: 'Para sempre' }).check()
  await exclusion.getByRole('checkbox').check()
  await exclusion.getByRole('button').click()
  await expect(page.locator('[data-part="restriction-notice"]')).toContainText('autoexclusão')
  await expectAccessible(page)

  await page.goto('/')
  await expect(page.locator('header').getByRole('link', { name: 'Sacar' })).toBeVisible()
  await expect(page.locator('a[href^="/promotion"]')).toHaveCount(0)

  await page.locator('header').getByRole('link', { name: 'Sacar' }).click()
  await amount.fill('100')
  await page.locator('input[name="withdrawalPassword"]').fill(member.withdrawalPassword)
  await page.keyboard.press('Enter')
  await expect(page.locator('main')).toContainText('Aguarde a análise')
  expect((await ledger()).balance).toBe(before.balance - 10_000)
})

test('the reminder comes over a running game, where the idle clock waits', async ({
  page,
  member,
  sandbox,
}) => {
  await page.clock.install()
  await page.goto('/game')
  await page.locator('[data-part="game-tile-link"]').first().click()
  await expect(page.frameLocator('iframe').getByRole('button').first()).toBeVisible()
  await sandbox.post('play', { account: member.account, stake: 700, outcome: 'loss' })

  // The clocks load lazily, and look for a game once a second.
  await page.waitForFunction(
    () => localStorage.getItem('casino.idle-clocks') && sessionStorage.getItem('casino.play-clock'),
  )
  await page.clock.runFor(2000)
  await page.clock.fastForward('01:01:00')
  const reminder = page.getByRole('dialog', { name: 'Lembrete de tempo de jogo' })
  await expect(reminder).toContainText(/1 h \d min.*-R\$\s7,00/)
  await reminder.getByRole('button', { name: 'Continuar' }).click()
  await expect(page.locator('iframe')).toBeVisible()
})

test('an idle member is warned, also after a reload, and then signed out', async ({
  page,
  member: _,
}) => {
  await page.clock.install()
  await page.goto(PAGE)
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('casino.idle-clocks')))
    .not.toBeNull()
  await page.clock.fastForward('29:02')
  const warning = page.getByRole('alertdialog', { name: 'Você ainda está aí?' })
  await expect(warning).toBeVisible()
  await page.reload()
  await expect(warning).toBeVisible()

  await page.clock.fastForward('01:00')
  await expect(page.locator('[data-part="toast"]')).toContainText('inatividade')
  await expect(page.locator('header').getByRole('button', { name: 'Entrar' })).toBeVisible()
})
