import { createSandbox } from '@casino/sandbox'
import { checkedFetch } from '#test/contract.js'

export const MINUTE = 60_000
export const DAY = 24 * 60 * MINUTE

/** A Wednesday noon in São Paulo. */
export const NOW = '2026-06-17T12:00:00-03:00'

export const ACTIVITIES = [
  'ftd',
  'dailywheel',
  'invitationactivity',
  'dailyrescue',
  'rechargerebate',
  'lotterywheel',
]

/** Any of the wire's amounts, as centavos. */
export const centavos = (amount) => Math.round(Number(amount) * 100)

/** Someone who uses a sandbox through plain, contract-checked fetch. Amounts are reais. */
export function playerOf(sandbox, account?, token = account && sandbox.signIn(account)) {
  const fetch = checkedFetch(sandbox.fetch)
  const send = (method, path, { query, body, key } = {}) =>
    fetch(`https://api.test/api/${path}?${new URLSearchParams({ lang: 'pt', ...query })}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key !== undefined && { 'Idempotency-Key': key }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
    })
  const read = async (sent) => ({ http: (await sent).status, ...(await (await sent).json()) })
  const get = (path, query?) => read(send('GET', path, { query }))
  const post = (path, body?, query?) => read(send('POST', path, { body, query }))
  const me = async () => (await post('auth/me')).data
  const books = () => sandbox.ledger(account)
  const asSelf = async (path, more) =>
    post(path, { member_id: (await me()).id, name: account, ...more })
  const askDeposit = (reais, method = 1) =>
    post('recharge/online', {
      money: reais.toFixed(2),
      payment_id: method,
      payment_type: 'pix',
      payment_desc: 'Pix',
    })
  async function captcha() {
    const { key } = (await post('auth/captcha')).data
    return { key, captcha: sandbox.solveCaptcha(key) }
  }

  return {
    sandbox,
    account,
    token,
    send,
    get,
    post,
    me,
    books,
    captcha,
    askDeposit,
    check: (type) => asSelf(`${type}/check`),
    claim: (type, more?) => asSelf(`${type}/claim`, more),
    play: (reais, outcome?) => sandbox.playRound({ account, stake: centavos(reais), outcome }),
    login: async (name, password) => post('auth/login2', { name, password, ...(await captcha()) }),
    async deposit(reais) {
      const reply = await askDeposit(reais)
      if (reply.status !== 'success') throw new Error(reply.message)
      sandbox.settleDeposit(books().deposits.at(-1).orderNumber, 'approve')
    },
    async withdraw(reais, changes?) {
      const saved = (await get('memberbanks/display')).data.at(-1)
      return post('drawing', {
        money: reais.toFixed(2),
        qk_pwd: '123456',
        member_bank_id: saved.id,
        name: saved.account_name,
        account: saved.account_number,
        payment_type: saved.account_type,
        cpf_id: saved.cpf,
        ...changes,
      })
    },
    async launch() {
      const [{ api_code, gameType, gameCode }] = (await get('games/listsv2')).data.data
      return post('day7/day7LoginV2', { api_code, gameType, gameCode, isMobile: 0 })
    },
    async register(changes?) {
      return post('auth/register2', {
        name: 'joana',
        password: 'segredo',
        password_confirmation: 'segredo',
        phone: '+5511987654321',
        realname: 'Joana Reis',
        ...(await captcha()),
        ...changes,
      })
    },
  }
}

/** A player on a sandbox of their own, whose clock stands at `NOW`. `null` is a visitor. */
export function start(account: string | null = 'demo01', options = {}) {
  return playerOf(createSandbox({ now: NOW, ...options }), account)
}
