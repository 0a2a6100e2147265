import { screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { renderCasino } from '#test/render.js'
import { Wheel } from './activities/wheel.js'
import { RegisterForm } from './auth/register-form.js'
import { LimitForm } from './protection/limit-form.js'
import { LimitList } from './protection/limit-list.js'
import { RestrictionForm } from './protection/restriction-form.js'
import { DepositAllowanceNote } from './wallet/deposit-allowance-note.js'

const registration = <RegisterForm termsHref="/t" privacyHref="/p" steps={{ limits: true }} />

test.each([
  ['registration', registration, 2],
  ['a pause', <RestrictionForm type="pause" />, 1],
  ['self-exclusion', <RestrictionForm type="exclusion" />, 1],
])('no consent is pre-ticked for %s', (_, form, count) => {
  renderCasino(form, { provider: { protection: true } })
  expect(screen.getAllByRole('checkbox').map(({ checked }) => checked)).toEqual(
    Array(count).fill(false),
  )
})

describe.each([
  ['limits at registration', registration, 'Seus limites por dia'],
  ['a new limit', <LimitForm />, 'Salvar limite'],
  ['the list of limits', <LimitList />, 'Carregando'],
  ['a break', <RestrictionForm type="pause" />, 'Pausar minha conta'],
  ['the deposit limit', <DepositAllowanceNote href="/limits" />, 'Meus limites'],
])('%s', (_, element, offer) => {
  test.each([true, false])('is offered only where it is enforced: %s', (protection) => {
    const { container } = renderCasino(element, { provider: { protection } })
    expect(container.textContent.includes(offer)).toBe(protection)
  })
})

test.each([2, 5, 8, 13])('a wheel of %i rests in the middle of its prize', (count) => {
  const prizes = Array.from({ length: count }, (_, id) => ({ id: `${id}`, amount: 100 * id }))
  const { container, rerender } = renderCasino(null)
  const degrees = (rotation) => Number(/rotate\((-?[\d.]+)/.exec(rotation)[1])

  for (const [index, { id }] of prizes.entries()) {
    rerender(<Wheel prizes={prizes} prizeId={id} spins={index + 1} />)
    const disc = container.querySelector('[data-part=wheel-disc]')
    // A slice is drawn centred on the pointer, so its turn and the disc's must make whole circles.
    const turn =
      degrees(disc.style.transform) + degrees(disc.children[index].getAttribute('transform'))
    expect(turn / 360).toBeCloseTo(Math.round(turn / 360), 6)
  }
})
