import { formatAmount } from '@casino/sdk'
import { flushSync } from 'react-dom'
import { vi } from 'vitest'

/** Lets `ms` pass, and React draw what happened meanwhile. */
export async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms)
  await vi.advanceTimersByTimeAsync(0)
}

/** What a player can do. They press buttons that look busy, but respect a warning. */
export function playerSteps(world) {
  const { dice, sandbox, witness, accounts, game } = world
  const action = (kind) => world.page.screen.actions[kind]
  const typed = ({ amount }) => formatAmount(amount, 'pt-BR', { symbol: false })

  function click(kind) {
    if (kind === 'withdrawal' && !action(kind).isSuccess) {
      flushSync(() => action(kind).setValue('withdrawalPassword', '123456'))
    }
    const { props, mutate } = action(kind)
    flushSync(() => (props ? props.onSubmit({ preventDefault() {} }) : mutate({ game })))
  }

  const intend = (kind) => async () => {
    const account = world.page.account()
    const { isPending, unsettled, setAmount } = action(kind)
    if (!account || isPending || unsettled?.transfers.length || unsettled?.isKnown === false) return
    // No two intents have one amount, and no seeded record has odd centavos.
    const amount = 2001 + witness.intents.length
    witness.intents.push({ kind, account, amount, exchanges: [], shown: [] })
    flushSync(() => setAmount?.(amount))
    click(kind)
    if (dice.below(2) === 0) return
    await wait(dice.pick([0, 60, 150, 400]))
    if (world.page.account() === account) click(kind)
  }

  /** Whatever still stands in a form looks undone, so the player sends it again. */
  function insist() {
    for (const kind of ['deposit', 'withdrawal']) {
      const intent = witness.latest(kind)
      if (intent && action(kind).values.amount === typed(intent)) click(kind)
    }
  }

  function checkRecords() {
    for (const kind of ['deposit', 'withdrawal']) {
      const { unsettled, reset } = action(kind)
      for (const { amount } of unsettled.transfers) {
        witness.intents.find((intent) => intent.amount === amount).checked = true
        flushSync(reset)
      }
      flushSync(unsettled.dismiss)
    }
  }

  /** Marks that the player may not be there to see how the open calls end. */
  const leaving = (step) => () => {
    for (const intent of witness.intents) intent.left = true
    return step()
  }

  async function signIn() {
    // Typing a password takes a while.
    await wait(2000)
    const reply = await sandbox.fetch('https://api.test/api/auth/captcha', { method: 'POST' })
    const { key } = (await reply.json()).data
    const captcha = { key, code: sandbox.solveCaptcha(key) }
    world.page.screen.login.mutate({ account: dice.pick(accounts), password: 'demo123', captcha })
    await wait(dice.pick([0, 500, 6000]))
  }

  function payAtCashier() {
    const { deposits } = sandbox.ledger(dice.pick(accounts))
    const open = deposits.findLast(({ status }) => status === 'pending')
    if (open) sandbox.settleDeposit(open.orderNumber, 'approve')
  }

  return {
    signIn,
    money: ['deposit', 'withdrawal', 'withdrawal', 'spin', 'recall', 'launch'].map((kind) => [
      kind,
      intend(kind),
    ]),
    other: Object.entries({
      insist,
      checkRecords,
      payAtCashier,
      switchAccount: signIn,
      signOut: () => world.page.screen.logout.mutate(),
      toggleNetwork: () => world.setOnline(!world.network.online),
      rotateToken: () => sandbox.scenarios.set(['rotating-tokens']),
      remount: leaving(() => world.page.remount()),
      reload: leaving(() => world.reload()),
    }),
  }
}
