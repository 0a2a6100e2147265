import { expect, test } from 'vitest'
import { DAY, start } from '../../test/player.js'

const BANK = '/__sandbox/bank'

const read = async (sandbox, url) =>
  (await (await sandbox.fetch(url)).text()).replaceAll('\u00a0', ' ')
const open = (sandbox, code) => read(sandbox, `${BANK}?${new URLSearchParams({ code })}`)

async function pay(sandbox, code) {
  const sent = await sandbox.fetch(BANK, { method: 'POST', body: new URLSearchParams({ code }) })
  return read(sandbox, sent.headers.get('Location'))
}

test('the bank shows a pasted code’s amount, and pays it only when asked, once', async () => {
  const { sandbox, askDeposit, books } = start('invitee01')
  const { pix_code } = await askDeposit(50.1)
  const pasted = ` ${pix_code.slice(0, 40)}\r\n${pix_code.slice(40)}\n`
  expect(await open(sandbox, pasted)).toMatch(/não é real.*R\$ 50,10.*<button>Pagar</s)
  expect(books().balance).toBe(0)
  expect(await pay(sandbox, pix_code)).toContain('Pagamento feito')
  expect(await pay(sandbox, pix_code)).toContain('já foi pago')
  expect(books().balance).toBe(50_10)
})

test.each([
  ['expirou', ({ sandbox }) => sandbox.clock.advance(DAY)],
  ['foi cancelado', ({ post }, bill_no) => post('recharge/cancel', { bill_no })],
  ['foi recusado', ({ sandbox }, bill_no) => sandbox.settleDeposit(bill_no, 'refuse')],
])('the bank says “%s”, and takes no payment', async (words, end) => {
  const player = start('invitee01')
  const { pix_code, bill_no } = await player.askDeposit(50)
  await end(player, bill_no)
  const page = await pay(player.sandbox, pix_code)
  expect(page).toContain(words)
  expect(page).not.toContain('<button>')
  expect(player.books().balance).toBe(0)
})

test('an unknown code stays in the field, as text, beside the reason', async () => {
  const { sandbox, askDeposit } = start()
  await askDeposit(500, 2)
  expect(await read(sandbox, `${BANK}?lang=en`)).not.toContain('role="alert"')
  expect(await pay(sandbox, '<b>')).toMatch(/&#60;b&#62;<\/textarea>.*não é deste ambiente/s)
  expect(await pay(sandbox, '')).toContain('<textarea')
})
