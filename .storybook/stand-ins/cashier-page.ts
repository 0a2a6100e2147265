import { waitFor, within } from 'storybook/test'

/** Waits for the cashier that a deposit opened, and presses its button. For play functions. */
export async function decideAtCashier(decision: 'approve' | 'refuse'): Promise<void> {
  const frame = await within(document.body).findByTitle<HTMLIFrameElement>('Sandbox cashier')
  const button = await waitFor(() => {
    const found = frame.contentDocument?.querySelector<HTMLElement>(`[value="${decision}"]`)
    if (!found) throw new Error('The cashier has not loaded.')
    return found
  })
  button.click()
  await waitFor(() => {
    if (frame.isConnected) throw new Error('The cashier is still open.')
  })
}
