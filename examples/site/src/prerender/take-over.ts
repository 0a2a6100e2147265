import type { QueryClient } from '@tanstack/react-query'
import { preloadAuthModal } from '../auth/lazy-auth-modal.js'
import { OWN_ORIGIN, restoreSnapshot, SNAPSHOT_ID } from './snapshot.js'

// early/keep-markup.js sets the mark only where the markup is for this very visit.
const { dataset } = document.documentElement

/** Whether the HTML shows this page as the app would draw it, so that the app can hydrate it. */
export const isPrerendered = 'prerendered' in dataset

const tappedButton = (): HTMLElement | null => document.querySelector('[data-tapped]')

// Most of a visitor's buttons ask them to sign in.
const prepareForTap = (): Promise<unknown> | null =>
  tappedButton() && preloadAuthModal().catch(() => {})

/** Gets the HTML's markup ready for the app: its data goes into the cache, or it goes away. */
export function prepareMarkup(root: HTMLElement, queryClient: QueryClient): void {
  void prepareForTap()
  const json = document.getElementById(SNAPSHOT_ID)?.textContent
  if (isPrerendered && json) {
    restoreSnapshot(queryClient, JSON.parse(json.replaceAll(OWN_ORIGIN, location.origin)))
  } else root.replaceChildren()
  delete dataset.builtFor
}

/** Once the app is live, presses the button that the player tapped before that. */
export async function finishTakeOver(): Promise<void> {
  // The tap's answer comes before the rest of the page's pictures.
  await prepareForTap()
  delete dataset.prerendered
  const tapped = tappedButton()
  tapped?.removeAttribute('data-tapped')
  tapped?.click()
}
