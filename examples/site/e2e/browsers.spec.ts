import { expect, test } from './fixtures.js'
import { heading, visit } from './page-steps.js'

test('a browser that is too old gets a plain message, and no other does', async ({ page }) => {
  const message = page.getByText('Este navegador é antigo demais')
  await page.goto('/download')
  await expect(heading(page)).toBeVisible()
  await expect(message).toBeHidden()

  await page.addInitScript(() => Reflect.deleteProperty(window, 'CSSLayerBlockRule'))
  // Such a browser can't read the site's script.
  await page.route('**/assets/index-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript' }),
  )
  await page.goto('/')
  await expect(message).toContainText('Chrome 106, Safari 15.4, Firefox 115')
  await expect(message).toBeInViewport()
  await expect(page.locator('#root')).toBeHidden()
})

test('a translated page copies, and shows what changes', async ({ page, member }) => {
  // As a browser does it: every text, soon after it appears.
  await page.addInitScript(() =>
    setInterval(() => {
      for (const element of document.querySelectorAll('#root :not(font, option, svg *)')) {
        for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
          const font = document.createElement('font')
          font.textContent = text.data
          text.replaceWith(font)
        }
      }
    }, 20),
  )
  await page.context().grantPermissions(['clipboard-write'])
  await page.goto('/agency-center/invite')
  const copy = page.getByRole('button', { name: /^Copiar/ }).first()
  await expect(copy.locator('> font')).toBeVisible()
  await copy.click()
  await expect(page.getByText(/Copiado/)).toBeVisible()

  await visit(page, '/withdraw')
  const main = page.getByRole('main')
  for (const [amount, fee] of [
    ['100', '1,00'],
    ['200', '2,00'],
  ]) {
    await page.getByLabel('Valor do saque').fill(amount)
    await expect(main).toContainText(`Taxa geral (1%)R$ ${fee}`)
    await expect(main.locator('[data-part="amount"] font', { hasText: fee }).first()).toBeVisible()
  }
  await page.getByLabel('Senha de saque', { exact: true }).fill(member.withdrawalPassword)
  await main.getByRole('button', { name: 'Sacar', exact: true }).click()
  await expect(main).toContainText('Aguarde a análise')
})
