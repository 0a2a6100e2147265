import { useAgencyMechanism, useInvitations, useInvite, useSubordinateForm } from '@casino/hooks'
import { act, screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { renderCasino, renderCasinoHook } from '#test/render.js'

test('the invite link opens the registration page with the code', async () => {
  const { result } = renderCasinoHook(() => useInvite({ registrationUrl: '/join?a=1' }).data)
  await waitFor(() =>
    expect(result.current?.link).toBe(`${location.origin}/join?a=1&invite=AMIGO1`),
  )
})

test('the mechanism keeps the parts that loaded, and retries only the rest', async () => {
  const { result, network } = renderCasinoHook(useAgencyMechanism)
  await waitFor(() => expect(result.current.betting.isSuccess).toBe(true))
  network.intercept = () => Response.json({}, { status: 403 })
  await act(() => result.current.betting.refetch())
  await waitFor(() => expect(result.current.isError).toBe(true))
  expect(result.current.recharge.data[0].directBasisPoints).toBeGreaterThan(0)
  expect(result.current.settlement.data).not.toEqual([])

  network.intercept = undefined
  const sent = network.sent().length
  act(() => result.current.retry())
  await waitFor(() => expect(result.current.isError).toBe(false))
  expect(network.sent().slice(sent)).toEqual([network.sent('/betting').at(-1)])
})

function Subordinates() {
  const form = useSubordinateForm()
  return (
    <form {...form.props}>
      {['phone', 'inviteCode', 'inviteeId'].map((name) => (
        <p key={name}>
          <input aria-label={name} {...form.field(name).props} />
          <span id={form.field(name).errorId}>{form.field(name).error}</span>
        </p>
      ))}
      <button type="submit">send</button>
      <output>{useInvitations().data?.items[0].inviteeId}</output>
    </form>
  )
}

test('the form names a bad field, keeps the rest, and adds the subordinate to the list', async () => {
  const { user } = renderCasino(<Subordinates />)
  const uid = screen.getByLabelText('inviteeId')
  await waitFor(() => expect(screen.getByLabelText('inviteCode')).toHaveValue('AMIGO1'))
  await user.type(screen.getByLabelText('phone'), '(11) 98765-0003{Enter}')
  expect(uid).toHaveAccessibleDescription('Informe o UID do convidado.')

  await user.type(uid, '999{Enter}')
  await waitFor(() => expect(uid).toBeInvalid())

  await user.clear(uid)
  await user.type(uid, '3{Enter}')
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(/^3$/))
})
