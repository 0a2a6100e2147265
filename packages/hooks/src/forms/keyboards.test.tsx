import {
  useChangeWithdrawalPasswordForm,
  useDepositForm,
  useLoginForm,
  usePayoutAccountForm,
  useRegisterForm,
  useWithdrawalForm,
} from '@casino/hooks'
import { cleanTypedText, parsePixKey } from '@casino/sdk'
import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { renderCasino, renderCasinoHook } from '#test/render.js'

function Deposit() {
  const form = useDepositForm()
  return (
    <form {...form.props}>
      <input {...form.field('amount').props} />
    </form>
  )
}

it('leaves a field alone while a word is composed, and tidies it on blur', () => {
  renderCasino(<Deposit />)
  const input = screen.getByRole('textbox')
  fireEvent.compositionStart(input)
  for (const value of ['１', '１２。', '１２。５']) {
    fireEvent.input(input, { target: { value }, isComposing: true })
    expect(input).toHaveValue(value)
  }
  fireEvent.compositionEnd(input)
  fireEvent.blur(input)
  expect(input).toHaveValue('12,50')
})

it.each([
  [{ isComposing: true }, false],
  [{ keyCode: 229 }, false],
  [{ keyCode: 13 }, true],
])('lets Enter with %j submit: %s', (event, submits) => {
  renderCasino(<Deposit />)
  expect(fireEvent.keyDown(screen.getByRole('textbox'), { key: 'Enter', ...event })).toBe(submits)
})

it.each([
  [useLoginForm, ['account', 'password', 'captcha']],
  [useRegisterForm, ['account', 'password', 'confirmPassword', 'inviteCode', 'cpf', 'phone']],
  [useWithdrawalForm, ['withdrawalPassword']],
  [useChangeWithdrawalPasswordForm, ['newPassword']],
  [usePayoutAccountForm, ['key', 'holderCpf']],
])('%o asks the keyboard not to capitalise or correct %j', async (useForm, names) => {
  const { result } = renderCasinoHook(() => useForm())
  const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false }
  await waitFor(() => {
    for (const name of names) expect(result.current.field(name).props).toMatchObject(verbatim)
  })
})

it.each(['Nguyễn Thị Ánh', 'İpek Işık', 'João Conceição', 'สมชาย น้ำใจ', '王小明'])(
  'gives one spelling of %s, however its marks were typed',
  (name) => {
    expect(cleanTypedText(name.normalize('NFD'))).toBe(name.normalize('NFC'))
  },
)

it.each([
  ['cpf', '๕๒๙๙๘๒๒๔๗๒๕', '52998224725'],
  ['cpf', '529。982、247－25', '52998224725'],
  ['phone', '＋５５ ๑๑ 98765-4321', '+5511987654321'],
  ['email', 'İpek＠example。com', 'ipek@example.com'],
  ['email', 'ışık@example.com', undefined],
  ['cnpj', 'İB.12C.D34/0001-13', 'IB12CD34000113'],
  ['cnpj', 'ıb.12c.d34/0001-13', 'IB12CD34000113'],
])('reads the %s %s as %s', (type, text, value) => {
  expect(parsePixKey(type, text).value).toBe(value)
})
