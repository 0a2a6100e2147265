import * as hooks from '@casino/hooks'
import * as ui from '@casino/ui'
import { fireEvent, waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { expect, it, vi } from 'vitest'
import { renderCasino } from '#test/render.js'

const steps = { cpf: true, birthDate: true, withdrawalPassword: true, limits: true }
const hrefs = {
  RegisterConsents: { termsHref: '/t', privacyHref: '/p' },
  WithdrawalFields: { accountsHref: '/a' },
}

/** The form hooks that aren't named after the component. */
const hookOf = {
  PasswordResetFields: hooks.useResetPasswordForm,
  RegisterConsents: hooks.useRegisterForm,
  RestrictionFields: hooks.usePauseForm,
}
const groups = Object.entries(ui).filter(([name]) => /Fields$|Consents$/.test(name))

it.each(groups)('%s hands `inputProps` to each input, by its name', async (name, Fields) => {
  const { [`use${name.replace('Fields', 'Form')}`]: useForm = hookOf[name] } = hooks
  function Own({ inputProps }) {
    return <Fields form={useForm({ steps })} {...hrefs[name]} inputProps={inputProps} />
  }
  const { container, rerender, queryClient } = renderCasino(<Own />, {
    provider: { protection: true },
  })
  await waitFor(() => expect(queryClient.isFetching()).toBe(0))
  await waitFor(() => expect(container.querySelector('[data-part=choices]:empty')).toBeNull())
  const names = [...new Set([...container.querySelectorAll('input')].map((input) => input.name))]
  expect(names).not.toEqual([])

  const inputProps = Object.fromEntries(
    names.map((field) => [field, { ref: createRef(), disabled: true }]),
  )
  rerender(<Own inputProps={inputProps} />)
  expect(names.map((field) => inputProps[field].ref.current?.name)).toEqual(names)
  expect(container.querySelector('input:enabled')).toBeNull()
})

const options = [{ value: 'a', label: 'A' }]

it.each([
  ['from', 'RecordFilters', '2026-12-01'],
  ['to', 'RecordFilters', '2026-12-01'],
  ['type', 'RecordFilters', 'a'],
  ['status', 'RecordFilters', 'a'],
  ['tag', 'GameFilters', 'hot'],
  ['provider', 'GameFilters', ''],
])('the filter `%s` of %s takes `inputProps`, and still filters', (name, component, value) => {
  const [ref, onChange, onFilter] = [createRef(), vi.fn(), vi.fn()]
  const inputProps = { [name]: { ref, onChange, autoFocus: true } }
  const records = { view: {}, onViewChange: onFilter, types: options, statuses: options }
  renderCasino(
    component === 'GameFilters' ? (
      <ui.GameFilters
        filter={{ provider: 'x' }}
        onFilterChange={onFilter}
        inputProps={inputProps}
      />
    ) : (
      <ui.RecordFilters {...records} inputProps={inputProps} />
    ),
  )
  expect(ref.current).toHaveFocus()
  fireEvent.change(ref.current, { target: { value } })
  expect(onChange).toHaveBeenCalledOnce()
  expect(onFilter.mock.calls).toMatchObject([[{ [name]: value || undefined }]])
})

it('the reminder’s select takes `inputProps`', async () => {
  const ref = createRef()
  const { rerender } = renderCasino(<ui.ReminderSettings inputProps={{ ref }} />)
  await waitFor(() => expect(ref.current).toBeEnabled())
  rerender(<ui.ReminderSettings inputProps={{ ref, disabled: true }} />)
  expect(ref.current).toBeDisabled()
})

it('the deposit form can start in its amount', async () => {
  renderCasino(
    <ui.DepositForm
      recordsHref="/r"
      statusHref="/s"
      fields={(form) => (
        <ui.DepositFields form={form} inputProps={{ amount: { autoFocus: true } }} />
      )}
    />,
  )
  await waitFor(() => expect(document.activeElement).toHaveAttribute('name', 'amount'))
})
