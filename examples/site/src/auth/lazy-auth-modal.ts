import { lazyPage, preload } from '../app/lazy-page.js'

const load = () => import('./auth-modal.js')

/** The login and registration modal, whose code loads when it first opens. */
export const LazyAuthModal = lazyPage(load, null)

/** Loads that code ahead. */
export const preloadAuthModal = (): Promise<unknown> => preload(load)
