import { describe, expect, test } from 'vitest'
import { MINUTE, playerOf, start } from '../../test/player.js'

const demo = { name: 'demo01', password: 'demo123' }

describe('signing in', () => {
  test('a token works until its own sign-out', async () => {
    const other = start()
    const { data } = await other.login('DEMO01', 'demo123')
    const player = playerOf(other.sandbox, 'demo01', data.access_token)
    expect((await player.me()).name).toBe('demo01')
    await player.post('auth/logout')
    expect(await player.post('auth/me')).toEqual({ http: 401, message: 'Unauthenticated.' })
    expect((await other.me()).name).toBe('demo01')
  })

  test.each([
    ['demo01', 'demo124'],
    ['nobody', 'demo123'],
    ['social01', 'undefined'],
  ])('%s with %s is refused', async (name, password) => {
    const reply = await start(null).login(name, password)
    expect(reply).toMatchObject({ http: 400, reason: 'wrong-credentials' })
  })

  test('a captcha is spent by one attempt, right or wrong', async () => {
    const { post, captcha } = start(null)
    for (const first of [{}, { password: 'wrong!' }, { captcha: '0000' }]) {
      const attempt = { ...demo, ...(await captcha()) }
      await post('auth/login2', { ...attempt, ...first })
      expect((await post('auth/login2', attempt)).errors).toHaveProperty('captcha')
    }
  })

  test.each([
    [MINUTE, 200],
    [MINUTE + 1, 422],
  ])('a captcha after %i ms gives HTTP %i', async (wait, http) => {
    const { sandbox, post, captcha } = start(null)
    const solved = await captcha()
    sandbox.clock.advance(wait)
    expect((await post('auth/login2', { ...demo, ...solved })).http).toBe(http)
  })
})

describe('registration', () => {
  test('opens an empty account under its inviter', async () => {
    const { sandbox, register } = start(null)
    const { token } = await register({ invite_code: 'amigo1', qk_pwd: '654321' })
    expect(await playerOf(sandbox, 'joana', token).me()).toMatchObject({
      name: 'joana',
      money: '0.00',
      top_id: 1,
      has_qk_pwd: true,
    })
  })

  test.each([
    ['name', 'Demo01', 'account-taken'],
    ['name', 'jo ana', 'invalid-account'],
    ['password', '12345', 'short-password'],
    ['password_confirmation', 'segredo!', 'password-mismatch'],
    ['phone', '+551133334444', 'invalid-phone'],
    ['realname', '', 'required'],
    ['qk_pwd', '12345a', 'invalid-withdrawal-password'],
    ['invite_code', 'NOPE', 'unknown-invite-code'],
    ['cpf', '28461739079', 'invalid-cpf'],
    ['cpf', '28461739078', 'cpf-taken'],
  ])('refuses %s "%s" and opens nothing', async (field, value, reason) => {
    const { sandbox, register } = start(null)
    const reply = await register({ [field]: value })
    expect(reply).toMatchObject({ http: 422, reason, errors: { [field]: [reply.message] } })
    expect(() => sandbox.signIn('joana')).toThrow('no account "joana"')
  })

  test.each([
    ['2008-06-17', '2026-06-16T23:59:59-03:00', 'under-age'],
    ['2008-06-17', '2026-06-17T00:00:00-03:00', undefined],
    ['2008-02-29', '2026-02-28T23:59:59-03:00', 'under-age'],
    ['2008-02-29', '2026-03-01T00:00:00-03:00', undefined],
  ])('born on %s, at %s: %s', async (birth_date, now, reason) => {
    expect((await start(null, { now }).register({ birth_date })).reason).toBe(reason)
  })

  // Unchecked fetch: the contract already forbids these dates.
  test.each(['2001-02-29', '17/06/1990', '1990-06-17T00:00:00Z'])(
    '%s is no birth date',
    async (birth_date) => {
      const { sandbox, captcha } = start(null)
      const body = JSON.stringify({ name: 'joana', birth_date, ...(await captcha()) })
      const response = await sandbox.fetch('/api/auth/register2', { method: 'POST', body })
      expect((await response.json()).reason).toBe('invalid-birth-date')
    },
  )

  test('limits hold from the start', async () => {
    const { sandbox, register } = start(null)
    await register({ limits: [{ kind: 'deposit', period: 'week', money: '40.00' }] })
    expect((await playerOf(sandbox, 'joana').askDeposit(41)).reason).toBe('deposit-limit-week')
  })
})

describe('the account', () => {
  test('the login password changes only with the old one, and to a new one', async () => {
    const { post, login } = start()
    const change = (oldpassword, password) =>
      post('member/password/modify', { oldpassword, password, password_confirmation: password })
    expect((await change('demo124', 'novasenha')).errors).toHaveProperty('oldpassword')
    expect((await change('demo123', 'demo123')).reason).toBe('same-password')
    await change('demo123', 'novasenha')
    expect((await login('demo01', 'demo123')).http).toBe(400)
    expect((await post('member/password/verify', { password: 'novasenha' })).http).toBe(200)
  })

  test('the withdrawal password is set once, and then changed with the old one', async () => {
    const { post, withdraw } = start()
    const fresh = { qk_pwd: '654321', qk_pwd_confirmation: '654321' }
    expect((await post('member/drawing_pwd/set', fresh)).reason).toBe('withdrawal-password-exists')
    const change = (old_qk_pwd) => post('member/drawing_pwd/modify', { old_qk_pwd, ...fresh })
    expect((await change('000000')).errors).toHaveProperty('old_qk_pwd')
    await change('123456')
    expect((await withdraw(50)).reason).toBe('wrong-withdrawal-password')
    expect((await withdraw(50, { qk_pwd: '654321' })).status).toBe('success')
  })

  test('a member with no password is sent to support', async () => {
    const { me, post } = start('social01')
    expect((await me()).has_password).toBe(0)
    expect((await post('member/password/verify', { password: 'x' })).reason).toBe('no-password')
  })

  test('a profile edit is stored whole or not at all', async () => {
    const { me, post } = start()
    await post('auth/info/update', { nickname: 'Mari', phone: '123' })
    await post('auth/info/update', { email: 'mari@example.org' })
    expect(await me()).toMatchObject({ nickname: 'Marina', email: 'mari@example.org' })
  })

  test('a member picks their own picture only', async () => {
    const { post } = start()
    await post('profilepictures/set', { member_id: 1, picture_id: 3 })
    expect((await post('profilepictures/user', { member_id: 1 })).data.id).toBe(3)
    expect((await post('profilepictures/set', { member_id: 2, picture_id: 3 })).http).toBe(403)
  })
})
