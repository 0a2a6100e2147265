import {
  useBindEmailForm,
  useChangePasswordForm,
  useChangeWithdrawalPasswordForm,
  useProfileForm,
  useProfilePicture,
  useSecurityStatus,
  useSetProfilePicture,
  useVerifyPasswordForm,
} from '@casino/hooks'
import { act, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { renderCasinoHook } from '#test/render.js'

async function renderForm(useForm, options) {
  const app = renderCasinoHook(
    () => ({ form: useForm(), status: useSecurityStatus().data }),
    options,
  )
  const { result } = app
  await waitFor(() => expect(result.current.status).toBeDefined())
  async function submit(values) {
    for (const [name, value] of Object.entries(values))
      act(() => result.current.form.setValue(name, value))
    const event = { preventDefault() {}, currentTarget: document.createElement('form') }
    await act(async () => result.current.form.props.onSubmit(event))
    await waitFor(() => expect(result.current.form.isPending).toBe(false))
    return result.current.form
  }
  return { ...app, submit }
}

describe('the password step', () => {
  it('holds from the right password until the sign-in ends', async () => {
    const { result, submit, client, sandbox } = await renderForm(useVerifyPasswordForm)
    expect((await submit({ password: 'errada' })).field('password').error).toBeTruthy()
    expect(result.current.status.needsVerification).toBe(true)
    await submit({ password: 'demo123' })
    expect(result.current.status.needsVerification).toBe(false)

    act(() => client.session.setToken(sandbox.signIn('demo02')))
    await waitFor(() => expect(result.current.status?.needsVerification).toBe(true))
  })

  it('is skipped where the back end has no such call', async () => {
    const { result, submit, network } = await renderForm(useVerifyPasswordForm)
    network.intercept = () => new Response('', { status: 404 })
    expect((await submit({ password: 'demo123' })).isSuccess).toBe(true)
    expect(result.current.status.needsVerification).toBe(false)
  })

  it('gives way to a hint for a member with no password', async () => {
    const { result } = await renderForm(useVerifyPasswordForm, { account: 'social01' })
    expect(result.current.status).toMatchObject({
      needsVerification: false,
      passwordHint: expect.stringContaining('suporte'),
    })
  })
})

it('binds a pasted e-mail address in its plain form', async () => {
  const { result, submit } = await renderForm(useBindEmailForm)
  expect((await submit({ email: 'maria@' })).field('email').error).toMatch(/e-mail válido/)
  await submit({ email: ' Maria@Example.com\u200b' })
  await waitFor(() => expect(result.current.status.email).toBe('maria@example.com'))
})

it.each([
  ['login', useChangePasswordForm, 'demo123', 'segredo2', /6 caracteres/],
  ['withdrawal', useChangeWithdrawalPasswordForm, '123456', '730154', /6 dígitos/],
])(
  'changes the %s password, with each fault beside its field',
  async (_, useForm, old, fresh, tooShort) => {
    const { submit, network } = await renderForm(useForm)
    let form = await submit({ currentPassword: old, newPassword: '123', confirmPassword: '123' })
    expect(form.field('newPassword').error).toMatch(tooShort)
    form = await submit({ newPassword: old, confirmPassword: fresh })
    expect(form.field('newPassword').error).toMatch(/igual à antiga/)
    expect(form.field('confirmPassword').error).toMatch(/não coincidem/)
    expect(network.sent('modify')).toEqual([])

    form = await submit({ currentPassword: '999111', newPassword: fresh })
    expect(form.field('currentPassword').error).toBeTruthy()
    expect(form.values.newPassword).toBe(fresh)
    await submit({ currentPassword: old })
    form = await submit({})
    expect(network.sent('modify')).toHaveLength(2)
    expect(form.values).toEqual({ currentPassword: '', newPassword: '', confirmPassword: '' })
  },
)

describe('the profile', () => {
  it('starts with the present details, sends what changed, and then shows it', async () => {
    const { result, submit, network } = await renderForm(useProfileForm)
    const { values } = result.current.form
    expect(values.phone).toMatch(/\(\d\d\) 9/)
    expect((await submit({ realName: '' })).field('realName').error).toBe('Informe o nome.')

    await submit({ realName: values.realName, nickname: ' Mari ' })
    expect(await network.sent('info/update')[0].json()).toEqual({ nickname: 'Mari' })
    await waitFor(() => expect(result.current.form.values).toEqual({ ...values, nickname: 'Mari' }))
    expect(result.current.form.isSuccess).toBe(true)
  })

  it('erases a nickname that is left blank', async () => {
    const { result, submit } = await renderForm(useProfileForm)
    expect((await submit({ nickname: ' ' })).isSuccess).toBe(true)
    await waitFor(() => expect(result.current.form.values.nickname).toBe(''))
  })

  it('does not say saved where the back end skips an empty field', async () => {
    const { submit, network } = await renderForm(useProfileForm)
    network.intercept = (request, pass) =>
      request.url.includes('info/update') ? Response.json({ status: 'success', code: 200 }) : pass()
    const form = await submit({ nickname: '' })
    expect(form.isSuccess).toBe(false)
    expect(form.error).toMatch('Não foi possível apagar')
  })

  it('shows a picture once it is picked', async () => {
    const { result } = renderCasinoHook(
      () => ({ picture: useProfilePicture().data, ...useSetProfilePicture() }),
      { account: 'invitee01' },
    )
    await waitFor(() => expect(result.current.picture).toBeNull())
    act(() => result.current.mutate({ pictureId: '2' }))
    await waitFor(() => expect(result.current.picture?.id).toBe('2'))
  })
})
