import type { CasinoForm, FormValues } from '../forms/form.js'
import type { UnsettledTransfers } from './use-unsettled-transfers.js'

/** Whether a transfer's form must wait until the player has been told what became of the last. */
export function isHeld({ isKnown, transfers }: UnsettledTransfers): boolean {
  return !isKnown || transfers.length > 0
}

/**
 * Ties a form to the transfers that hold it. Dismissing one that went through empties the form, so
 * that it isn't sent again; otherwise what was typed stays, without the error.
 */
export function holding(
  form: Pick<CasinoForm<FormValues>, 'reset'>,
  mutation: { reset(): void },
  unsettled: UnsettledTransfers,
): UnsettledTransfers {
  function dismiss(): void {
    if (unsettled.findings.some(({ outcome }) => outcome.startsWith('made'))) form.reset()
    else mutation.reset()
    unsettled.dismiss()
  }
  return { ...unsettled, dismiss }
}
