import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterAll, afterEach, vi } from 'vitest'

configure({ asyncUtilTimeout: 10_000 })

afterEach(() => {
  cleanup()
  document.body.replaceChildren()
  sessionStorage.clear()
  localStorage.clear()
})

// A lazy import sets a component's state when it arrives, which throws if jsdom is gone by then.
afterAll(() => vi.dynamicImportSettled())

// React 18 assigns to `window.event`. Vitest would keep that value, so that every later render in
// this process would count as part of a click.
Object.defineProperty(window, 'event', { get: () => jsdom.window.event, set() {} })

// jsdom lacks it. This is how a browser refuses.
document.execCommand = () => false

// jsdom has the element but not its behaviour.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true
}
HTMLDialogElement.prototype.close = function () {
  this.open = false
}
