import jsQR from 'jsqr'
import { test as base, expect, expectAccessible } from './fixtures.js'

const test = base.extend({
  /** Starts a deposit of R$ 123,45 by the method whose name matches. */
  deposit: ({ page, member: _ }, use) =>
    use(async (method) => {
      await page.goto('/recharge')
      await page.getByRole('radio', { name: method }).check()
      await page.getByLabel('Valor do depósito').fill('123,45')
      await page.getByRole('main').getByRole('button', { name: 'Depositar' }).click()
    }),
})

/** Reads a QR code from a screenshot of it, as a camera would. */
async function scan(page, picture) {
  const png = (await picture.screenshot()).toString('base64')
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))
    const image = await createImageBitmap(new Blob([bytes]))
    const { width, height } = image
    const canvas = new OffscreenCanvas(width, height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height }
  }, png)
  return jsQR(pixels, width, height)?.data
}

test('a Pix code is copied or scanned, and paid with the tab closed in between', async ({
  page,
  context,
  member,
  sandbox,
  deposit,
}, { project }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  if (project.name === 'phone') await page.setViewportSize({ width: 320, height: 568 })
  await deposit(/^Pix De/)
  const copy = page.getByRole('button', { name: /^Copiar/ })
  const qr = page.locator('[data-part="pix-qr"][data-state="ready"]').getByRole('img')
  const [first, second] = project.name === 'phone' ? [copy, qr] : [qr, copy]
  await expect(first).toBeInViewport({ ratio: 1 })
  expect((await first.boundingBox()).y).toBeLessThan((await second.boundingBox()).y)
  await expect(page.getByRole('main')).toContainText(/R\$\s123,45.*Pague até/)
  await expectAccessible(page)

  await copy.click()
  const code = await page.evaluate(() => navigator.clipboard.readText())
  await qr.evaluate((element) => element.scrollIntoView({ block: 'center' }))
  expect(await scan(page, qr)).toBe(code)

  const next = await context.newPage()
  await page.close()
  await next.goto('/__sandbox/bank')
  await next.getByLabel('Pix Copia e Cola').fill(code)
  await next.getByRole('button', { name: 'Continuar' }).click()
  await next.getByRole('button', { name: 'Pagar' }).click()
  await expect(next.getByText(/Pagamento feito/)).toBeVisible()

  const { token } = await sandbox.post('sign-in', { account: member.account })
  await next.evaluate((value) => sessionStorage.setItem('casino.token', value), token)
  await next.goto('/recharge-payment')
  await expect(next.getByRole('main')).toContainText(/Depósito concluído.*R\$\s123,45/)
})

test('a deposit that was left at the cashier is resumed from the form, and paid', async ({
  page,
  deposit,
}) => {
  await deposit(/^Transferência/)
  await expect(page).toHaveURL(/cashier/)
  await page.goBack()
  await expect(page.getByText(/Depósito de R\$\s123,45 em aberto/)).toBeInViewport()
  await page.getByRole('link', { name: 'Continuar o pagamento' }).click()
  await page.getByRole('link', { name: 'Ir para o pagamento' }).click()
  await page.getByRole('button', { name: 'Aprovar pagamento' }).click()
  await expect(page.getByRole('main')).toContainText(/Depósito concluído.*R\$\s123,45/)
})

test('an unpaid deposit is cancelled from its record', async ({ page, deposit }) => {
  await deposit(/^Pix De/)
  await page.getByRole('link', { name: 'Ver meus depósitos' }).click()
  const row = page.getByRole('row', { name: /123,45/ })
  await row.getByRole('button').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('link', { name: 'Continuar o pagamento' })).toBeVisible()
  await dialog.getByRole('button', { name: 'Cancelar depósito' }).click()
  await dialog.getByRole('button', { name: 'Sim, cancelar' }).click()
  await expect(dialog).toContainText('Cancelado')
})
