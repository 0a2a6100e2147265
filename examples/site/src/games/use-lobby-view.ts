import { gameCategories } from '@casino/sdk'
import { startTransition, useOptimistic } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { isOn } from '../brand/is-on.js'
import { type LobbyView, lobbyHref } from './links.js'

/** The lobby's tabs besides the catalogue. */
export const lobbyTabs = isOn('favorites')
  ? (['popular', 'favorites'] as const)
  : (['popular'] as const)

/** The view that the URL names, and a way to another. A tab or category that doesn't exist is ignored. */
export function useLobbyView(): [LobbyView, (view: LobbyView) => void] {
  const [params] = useSearchParams()
  const navigate = useNavigate()
  // The router navigates in a transition, and until it ends a select would jump back.
  const [view, showView] = useOptimistic<LobbyView>({
    tab: lobbyTabs.find((tab) => tab === params.get('tab')),
    category: gameCategories.find((category) => category === params.get('category')),
    tag: params.get('tag') || undefined,
    provider: params.get('provider') || undefined,
  })
  return [
    view,
    (next) =>
      startTransition(() => {
        showView(next)
        navigate(lobbyHref(next))
      }),
  ]
}
