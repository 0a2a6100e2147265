import { test as base, expect } from './fixtures.js'
import { startProxy } from './resetting-proxy.js'

const forms = {
  withdrawal: { path: '/withdraw', noun: 'saque', button: /^Sacar/, list: 'withdrawals' },
  deposit: { path: '/recharge', noun: 'depósito', button: /^Depositar/, list: 'deposits' },
}

/** Opens a form, fills it in for R$ 43,21, and gives its button. */
async function fillIn(page, kind) {
  const { path, button } = forms[kind]
  const main = page.getByRole('main')
  await page.goto(path)
  await main.getByRole('textbox', { name: /^Valor/ }).fill('43,21')
  if (kind === 'withdrawal') await main.getByLabel('Senha de saque', { exact: true }).fill('123456')
  return main.getByRole('button', { name: button })
}

const test = base.extend({
  keys: [true, { option: true }],
  /** The proxy, through which every request goes. Playwright has taken the name `proxy`. */
  line: async ({ keys }, use) => {
    const line = await startProxy(process.env.SITE_URL, { keys })
    await use(line)
    line.stop()
  },
  baseURL: ({ line }, use) => use(line.url),

  /** Gives the order numbers that the ledger has for R$ 43,21. */
  orders: ({ sandbox, member: { account } }, use) =>
    use(async (kind) => {
      const rows = (await sandbox.get('ledger', { account }))[forms[kind].list]
      return rows.filter(({ amount }) => amount === 43_21).map((row) => row.orderNumber)
    }),

  /** The transfers that pages asked for. What the proxy saw beyond these, Chromium sent itself. */
  asked: async ({ context }, use) => {
    const asked = []
    context.on('request', (request) => {
      const { pathname } = new URL(request.url())
      if (['/api/drawing', '/api/recharge/online'].includes(pathname)) asked.push(pathname)
    })
    await use(asked)
  },

  /** A second tab with a copy of the first one's sign-in, as "Duplicate" makes. */
  duplicate: async ({ context, member }, use) => {
    const tab = await context.newPage()
    await tab.goto('/__sandbox/page.css')
    await tab.evaluate((token) => sessionStorage.setItem('casino.token', token), member.token)
    await use(tab)
  },
})

const finding = (page) => page.locator('[data-part=unsettled-notice] [data-outcome]')
const receipt = (page) => page.getByRole('heading', { name: 'Saque solicitado' })

test.describe('with keys', () => {
  for (const [kind, resets] of [
    ['withdrawal', 1],
    ['withdrawal', 3],
    ['deposit', 1],
  ]) {
    test(`one click makes one ${kind}, with ${resets} of its replies reset`, async ({
      page,
      line,
      orders,
      asked,
    }) => {
      line.resets = resets
      await (await fillIn(page, kind)).click()
      if (kind === 'withdrawal') await expect(receipt(page)).toBeVisible()
      else await expect(page).not.toHaveURL('/recharge')

      await expect(finding(page)).toHaveCount(0)
      expect(await orders(kind)).toHaveLength(1)
      expect(line.transfers).toEqual(Array(resets + 1).fill(expect.any(String)))
      expect(new Set(line.transfers).size).toBe(1)
      expect(asked.length).toBeLessThan(line.transfers.length)
    })
  }

  test('a rotation in one tab does not expire its duplicate', async ({
    page,
    duplicate,
    member,
    sandbox,
    orders,
  }) => {
    const submit = await fillIn(duplicate, 'withdrawal')
    await sandbox.post('rotate-token', { token: member.token })
    await fillIn(page, 'deposit')
    expect(await page.evaluate(() => sessionStorage['casino.token'])).not.toBe(member.token)

    await submit.click()
    await expect(receipt(duplicate)).toBeVisible()
    expect(await orders('withdrawal')).toHaveLength(1)
  })
})

test.describe('without keys', () => {
  test.use({ keys: false })

  for (const [kind, { noun }] of Object.entries(forms)) {
    test(`a ${kind} that Chromium sent again is said to be made twice`, async ({
      page,
      line,
      orders,
      asked,
    }) => {
      line.resets = 1
      await (await fillIn(page, kind)).click()
      await expect(finding(page)).toContainText(`O ${noun} foi registrado mais de uma vez`)

      const made = await orders(kind)
      expect(made).toHaveLength(2)
      for (const order of made) await expect(finding(page)).toContainText(order)
      await expect(finding(page).getByRole('link', { name: 'Falar com o suporte' })).toBeVisible()
      expect([asked.length, line.transfers]).toEqual([1, [undefined, undefined]])
    })

    test(`a ${kind} whose repeat is refused is shown to have gone through`, async ({
      page,
      line,
      orders,
      asked,
    }) => {
      Object.assign(line, { resets: 1, refusesRepeats: true })
      await (await fillIn(page, kind)).click()
      await expect(finding(page)).toHaveAttribute('data-outcome', 'made')

      const made = await orders(kind)
      expect(made).toHaveLength(1)
      await expect(finding(page)).toContainText(made[0])
      await expect(page.getByText('Repetido.')).toBeHidden()
      expect([asked.length, line.transfers.length]).toEqual([1, 2])
    })
  }

  test('when the reply and later calls fail, no way on leads to a second withdrawal', async ({
    page,
    line,
    orders,
    asked,
  }) => {
    Object.assign(line, { resets: 1, failsAfterwards: true })
    const submit = await fillIn(page, 'withdrawal')
    await submit.click()
    async function expectNoWayToSend() {
      await expect(finding(page)).toContainText('Não peça de novo por enquanto')
      await expect(finding(page).getByRole('button')).toHaveText([/Conferir de novo/])
      await expect(submit).toBeHidden()
    }
    await expectNoWayToSend()
    await finding(page).getByRole('link', { name: 'Ver meus saques' }).click()
    await expect(page).toHaveURL('/withdrawalRecord')
    await expectNoWayToSend()
    await page.goBack()
    await expectNoWayToSend()

    line.failsAfterwards = false
    await page.reload()
    await expect(finding(page)).toHaveAttribute('data-outcome', 'made')
    expect(await orders('withdrawal')).toHaveLength(1)
    expect([asked.length, line.transfers.length]).toEqual([1, 2])
  })

  test('two tabs that submit one withdrawal at once make one', async ({
    context,
    page,
    duplicate,
    line,
    orders,
  }) => {
    const tabs = [page, duplicate]
    const buttons = await Promise.all(tabs.map((tab) => fillIn(tab, 'withdrawal')))
    // A transfer is noted only after a look at the records, so meanwhile the lock alone guards it.
    const refusal = (tab) => tab.getByText(/acabou de ser feito em outra aba/).waitFor()
    const refused = Promise.any(tabs.map(refusal))
    await context.route(/\/api\/drawing\/list/, (route) => refused.then(() => route.continue()))
    await Promise.all(buttons.map((button) => button.click()))

    await refused
    await expect
      .poll(async () => (await receipt(page).count()) + (await receipt(duplicate).count()))
      .toBe(1)
    expect(await orders('withdrawal')).toHaveLength(1)
    expect(line.transfers).toHaveLength(1)
  })
})
