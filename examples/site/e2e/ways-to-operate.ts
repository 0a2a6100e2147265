import { expect } from '@playwright/test'

const MOST_TABS = 150

/** Works a page with a pointer. */
export function pointer() {
  return {
    follow: (link) => link.click(),
    press: (control) => control.click(),
    type: (field, text) => field.fill(text),
  }
}

/** Works a page with keys alone. What Tab can't reach fails the test. */
export function keyboard(page) {
  async function reach(control) {
    await expect(control).toBeVisible()
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const key = await control.evaluate((element) => {
        const { activeElement, body } = element.ownerDocument
        if (activeElement === element) return undefined
        const position = element.compareDocumentPosition(activeElement)
        const passed = activeElement !== body && position === Node.DOCUMENT_POSITION_FOLLOWING
        return passed ? 'Shift+Tab' : 'Tab'
      })
      if (!key) return
      await page.keyboard.press(key)
    }
    throw new Error(`${MOST_TABS} presses of Tab did not reach ${control}`)
  }
  const thenPress = (key) => async (control) => {
    await reach(control)
    await page.keyboard.press(key)
  }
  return {
    follow: thenPress('Enter'),
    press: thenPress('Space'),
    async type(field, text) {
      await reach(field)
      await page.keyboard.insertText(text)
    },
  }
}
