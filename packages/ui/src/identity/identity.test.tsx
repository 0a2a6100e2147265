import { inspect } from 'node:util'
import { useDepositForm, useGameSession, useWithdrawalForm } from '@casino/hooks'
import { listPopularGames, selfExclude } from '@casino/sdk'
import { DepositForm, GameFrame, IdentityCheck, SecurityOverview, WithdrawalForm } from '@casino/ui'
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { beforeAll, describe, expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { fileOf } from '#test/identity-files.js'
import { stubNodeFiles } from '#test/node-files.js'
import { renderCasino, renderCasinoHook, setupApp } from '#test/render.js'

beforeAll(stubNodeFiles)

const required = { sandbox: { scenarios: ['identity'] } }
const [game] = await listPopularGames(setup().client)
const labels = ['Frente do documento', 'Verso do documento', 'Selfie']
const UPLOAD = '/identity/documents'

const withdrawal = <WithdrawalForm passwordHref="/p" accountsHref="/a" recordsHref="/r" />
const deposit = <DepositForm recordsHref="/r" statusHref="/s" stay />
const play = <GameFrame game={game} backHref="/" balanceHref="/b" />

const gate = () => screen.findByRole('heading', { name: /^Confirme sua identidade/ })
const send = (user) => user.click(screen.getByRole('button', { name: 'Enviar documentos' }))
const gameWindow = () => document.querySelector('iframe')

async function pick(label, file = fileOf('jpeg')) {
  const input = await screen.findByLabelText(label, { selector: 'input' })
  fireEvent.change(input, { target: { files: [file] } })
  return within(screen.getByRole('group', { name: label }))
}

async function pickAll() {
  for (const label of labels) await (await pick(label)).findByText('Pronto para enviar')
}

/** Has the page ask for the status now, as its poll would. */
const poll = ({ queryClient }) =>
  act(() => queryClient.refetchQueries({ predicate: (q) => q.queryKey[2] === 'identity' }))

async function decide(app, decision) {
  app.sandbox.settleIdentity({ decision })
  await poll(app)
}

/** Lets `change` rewrite what `getIdentity` says. */
function rewrite({ network }, change) {
  network.intercept = async (request, pass) => {
    if (!new URL(request.url).pathname.endsWith('/identity')) return pass()
    const body = await (await pass()).json()
    return Response.json({ ...body, data: { ...body.data, ...change } })
  }
}

it('leaves no trace where the back end has no identity check', async () => {
  const hrefs = {
    identity: '/i',
    changePassword: '/',
    bindEmail: '/',
    changeWithdrawalPassword: '/',
  }
  const overview = <SecurityOverview hrefs={hrefs} />
  const { network } = renderCasino(
    <>
      {withdrawal}
      {deposit}
      {play}
      {overview}
    </>,
  )
  await screen.findByRole('link', { name: /Senha de login/ })
  await waitFor(() =>
    expect(screen.getAllByLabelText(/^Valor/, { selector: 'input' })).toHaveLength(2),
  )
  await waitFor(() => expect(gameWindow()).not.toBeNull())
  expect(document.body.innerHTML).not.toMatch(/identi/i)
  expect(network.sent('/identity')).toEqual([])
})

describe('the gate', () => {
  it.each([
    ['depositar', deposit],
    ['sacar', withdrawal],
  ])('stands before the form to %s, which follows the approval', async (verb, form) => {
    const app = renderCasino(form, required)
    let hadForm = false
    const watcher = new MutationObserver(() => {
      hadForm ||= document.querySelector('[name="amount"]') !== null
    })
    watcher.observe(document.body, { childList: true, subtree: true })
    expect(await gate()).toHaveTextContent(verb)
    watcher.disconnect()
    expect(hadForm).toBe(false)

    await decide(app, 'approve')
    expect(await screen.findByLabelText(/^Valor/, { selector: 'input' })).toBeVisible()
    expect(document.activeElement).toHaveTextContent(/^Sua identidade foi confirmada\.$/)
  })

  it('stands before a game, which opens after the approval', async () => {
    const app = renderCasino(play, required)
    expect(await gate()).toHaveTextContent('jogar')
    await decide(app, 'approve')
    await waitFor(() => expect(gameWindow()).not.toBeNull())
  })

  it('stands only before what the back end names', async () => {
    renderCasino(
      <>
        {deposit}
        {withdrawal}
      </>,
      { sandbox: { scenarios: ['identity-to-withdraw'] } },
    )
    expect(await gate()).toHaveTextContent('sacar')
    expect(await screen.findByRole('button', { name: /^Depositar/ })).toBeVisible()
  })

  it('follows a refusal that nothing announced, and gives back what was typed', async () => {
    const app = renderCasino(withdrawal)
    await app.user.type(await screen.findByLabelText(/^Valor/, { selector: 'input' }), '50')
    await app.user.type(screen.getByLabelText('Senha de saque'), '123456')
    app.sandbox.scenarios.set(['identity'])
    await app.user.click(screen.getByRole('button', { name: /^Sacar/ }))
    await gate()
    expect(document.activeElement).toHaveAttribute('data-part', 'identity-check')

    await decide(app, 'approve')
    expect(await screen.findByLabelText(/^Valor/, { selector: 'input' })).toHaveValue('50,00')
    await waitFor(() => expect(screen.queryByRole('alert')).toBeNull())
    const before = app.sandbox.ledger().withdrawals.length
    await app.user.click(screen.getByRole('button', { name: /^Sacar/ }))
    await waitFor(() => expect(app.sandbox.ledger().withdrawals).toHaveLength(before + 1))
  })

  it('follows a refused launch that the back end doesn’t list, and launches once more', async () => {
    const app = setupApp(required)
    rewrite(app, { required_for: [] })
    render(play, app)
    await gate()
    await decide(app, 'approve')
    await waitFor(() => expect(gameWindow()).not.toBeNull())
    expect(app.network.sent('/day7LoginV2')).toHaveLength(2)
  })

  it('stays open while the check can’t be read, so that the server decides', async () => {
    const app = setupApp(required)
    app.network.intercept = (request, pass) =>
      request.url.includes('/identity') ? Response.json({}, { status: 500 }) : pass()
    render(withdrawal, app)
    expect(await screen.findByRole('button', { name: /^Sacar/ })).toBeVisible()
  })

  it('lets an excluded member through to a withdrawal, and invites no deposit or game', async () => {
    const app = setupApp(required)
    await selfExclude(app.client, {})
    render(
      <>
        {withdrawal}
        {deposit}
        {play}
      </>,
      app,
    )
    await pickAll()
    expect(await gate()).toHaveTextContent('sacar')
    await send(userEvent.setup())
    await screen.findByText('Em análise')
    await decide(app, 'approve')
    expect(await screen.findByRole('button', { name: /^Sacar/ })).toBeVisible()
    expect(gameWindow()).toBeNull()
  })

  it.each([
    ['/recharge/online', useDepositForm],
    ['/drawing', useWithdrawalForm],
  ])('keeps a skin that ignores it from sending %s, and says why', async (path, useForm) => {
    const { result, network } = renderCasinoHook(() => useForm(), required)
    await waitFor(() => expect(result.current.needsIdentity).toBe(true))
    act(() => result.current.setAmount(50_00))
    if (path === '/drawing') act(() => result.current.setValue('withdrawalPassword', '123456'))
    await waitFor(() => expect(result.current.validate()).toBe(true))
    act(() => result.current.submit())
    expect(result.current).toMatchObject({
      isPending: false,
      error: 'Confirme sua identidade para continuar.',
    })
    expect(network.sent(path)).toEqual([])
  })

  it('launches no game once it is known to be closed', async () => {
    const { result, rerender, network } = renderCasinoHook(
      (wanted) => ({ session: useGameSession({ game: wanted }), form: useDepositForm() }),
      required,
    )
    await waitFor(() => expect(result.current.form.needsIdentity).toBe(true))
    rerender(game)
    await waitFor(() => expect(result.current.session.error?.reason).toBe('identity-required'))
    expect(network.sent('/day7LoginV2')).toEqual([])
  })
})

describe('the upload', () => {
  it.each([
    [fileOf('heic'), /HEIC, o formato do iPhone.*JPG, PNG ou PDF/],
    [fileOf('text'), /não é aceito\. Use JPG, PNG ou PDF/],
    [fileOf('jpeg', { size: 5_000_001 }), /limite de 5\sMB/],
  ])('says what is wrong with a file, and sends nothing (%#)', async (file, message) => {
    const { user, network } = renderCasino(<IdentityCheck />, required)
    await pickAll()
    const field = await pick('Selfie', file)
    expect(await field.findByRole('alert')).toHaveTextContent(message)
    await send(user)
    expect(field.getByRole('alert')).toHaveTextContent(message)
    expect(field.getByRole('button', { name: 'Escolher arquivo' })).toHaveFocus()
    expect(network.sent(UPLOAD)).toEqual([])
  })

  it('keeps the files through a cancel and a failure, and sends them again', async () => {
    const { user, network } = renderCasino(<IdentityCheck />, required)
    const onUpload = (answer) => {
      network.intercept = (request, pass) => (request.url.includes(UPLOAD) ? answer() : pass())
    }
    await pickAll()
    onUpload(() => new Promise(() => {}))
    await send(user)
    await user.click(await screen.findByRole('button', { name: 'Cancelar envio' }))
    await waitFor(() => expect(screen.queryByRole('progressbar')).toBeNull())
    expect(screen.queryByRole('alert')).toBeNull()

    onUpload(() => Promise.reject(new TypeError('failed')))
    await send(user)
    await screen.findByText(/O envio foi interrompido/)
    onUpload(() => new Response('<h1>Too large</h1>', { status: 413 }))
    await send(user)
    await screen.findByText(/grandes demais/)

    network.intercept = undefined
    await send(user)
    await screen.findByText('Em análise')
    expect(document.activeElement).toHaveTextContent(/^Em análise/)
  })

  it('finds a lost reply under review, and starts empty after the refusal', async () => {
    const app = renderCasino(<IdentityCheck />, required)
    await pickAll()
    app.network.intercept = async (request, pass) => {
      const reply = await pass()
      return request.url.includes(UPLOAD) ? Promise.reject(new TypeError('lost')) : reply
    }
    await send(app.user)
    await screen.findByText('Em análise')
    await decide(app, 'refuse')
    expect(await screen.findByRole('alert')).toHaveTextContent('A foto está desfocada')
    expect(screen.queryByText('Pronto para enviar')).toBeNull()
  })

  it('forgets a failure that comes after the review has begun', async () => {
    const app = renderCasino(<IdentityCheck />, required)
    await pickAll()
    let loseReply = null
    app.network.intercept = async (request, pass) => {
      const reply = await pass()
      if (!request.url.includes(UPLOAD)) return reply
      return new Promise((_, reject) => {
        loseReply = () => reject(new TypeError('lost'))
      })
    }
    await send(app.user)
    await waitFor(() => expect(loseReply).not.toBeNull())
    await poll(app)
    await screen.findByText('Em análise')
    loseReply()
    await waitFor(() => expect(app.queryClient.isMutating() + app.queryClient.isFetching()).toBe(0))

    await decide(app, 'refuse')
    await screen.findByText(/A foto está desfocada/)
    expect(screen.getAllByRole('alert')).toHaveLength(1)
  })

  it('puts no file in a cache, in storage or in `onCall`', async () => {
    const seen = []
    const app = renderCasino(<IdentityCheck />, { ...required, onCall: (call) => seen.push(call) })
    app.queryClient.getMutationCache().subscribe(({ mutation }) => seen.push(mutation?.state))
    app.queryClient.getQueryCache().subscribe(({ query }) => seen.push(query.state))
    await pickAll()
    await send(app.user)
    await screen.findByText('Em análise')
    const all = inspect([seen, app.storage.entries], { depth: 12, maxArrayLength: null })
    const trace = /\b(File|Blob|FormData)\b|rg\.jpg|document\.jpg/
    expect(inspect({ front: fileOf('jpeg') })).toMatch(trace)
    expect(all).toContain('submitIdentityDocuments')
    expect(all).not.toMatch(trace)
  })

  it('shows one member’s files to no other', async () => {
    const { client, sandbox } = renderCasino(<IdentityCheck />, required)
    await pickAll()
    act(() => client.session.setToken(sandbox.signIn('demo02')))
    await screen.findByRole('button', { name: 'Enviar documentos' })
    expect(screen.queryByText('Pronto para enviar')).toBeNull()
  })
})

describe('the vendor', () => {
  const start = async (user) =>
    user.click(await screen.findByRole('button', { name: 'Verificar no site parceiro' }))

  it('is left for, and told to return to this page', async () => {
    const { user, navigate, network } = renderCasino(<IdentityCheck />, required)
    await start(user)
    await waitFor(() =>
      expect(navigate).toHaveBeenCalledWith(expect.stringContaining('/identity/')),
    )
    expect(await network.sent('/identity/start')[0].json()).toEqual({ return_url: location.href })
  })

  it('opens in a new tab where leaving would sign the player out', async () => {
    const blocked = () => {
      throw new DOMException('blocked', 'SecurityError')
    }
    const storage = { getItem: blocked, setItem: blocked, removeItem: blocked }
    const { user, navigate } = renderCasino(<IdentityCheck />, { ...required, storage })
    await start(user)
    expect(await screen.findByRole('link', { name: /nova aba/ })).toHaveAttribute(
      'target',
      '_blank',
    )
    expect(navigate).not.toHaveBeenCalled()
  })
})
