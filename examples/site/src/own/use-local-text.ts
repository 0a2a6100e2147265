import { useCasinoClient } from '@casino/hooks'
import type { LocalText } from '../brand/config.js'
import { localText } from '../brand/in-language.js'

/** Gives a function that picks a text of your own in the player's language. */
export function useLocalText(): (text: LocalText) => string {
  const { language } = useCasinoClient()
  return (text) => localText(text, language) ?? ''
}
