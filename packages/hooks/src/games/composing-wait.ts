const UNFINISHED_SCRIPT = /[\p{sc=Han}\p{sc=Bopomofo}\p{sc=Hiragana}\p{sc=Katakana}]/u
const SYLLABLES = /[\s']/
const LONG_REST_MS = 1500

/**
 * How much longer a search waits while an input method is composing `text`. Pinyin is a spelling of what
 * is yet to be picked, and must not be searched for. But Android's keyboards compose every word until a
 * space follows, and so do Vietnamese ones anywhere. No event tells these apart, so it goes by the signs.
 */
export function composingWaitMs(text: string, language: string): number {
  if (text === '') return 0
  if (UNFINISHED_SCRIPT.test(text)) return Infinity
  const isAndroid = /Android/.test(globalThis.navigator?.userAgent ?? '')
  const isChinese = /^zh/i.test(language)
  if (isAndroid && !isChinese) return 0
  return SYLLABLES.test(text) || (isChinese && !isAndroid) ? Infinity : LONG_REST_MS
}
