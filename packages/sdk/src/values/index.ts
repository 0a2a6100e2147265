export { type FormatAmountOptions, formatAmount } from './format-amount.js'
export { formatPixKey } from './format-pix-key.js'
export { type AmountProblem, parseAmount } from './parse-amount.js'
export {
  type PixKey,
  type PixKeyProblem,
  type PixKeyType,
  parsePixKey,
  pixKeyTypes,
} from './parse-pix-key.js'
export { safeUrl, type UrlUse } from './safe-url.js'
export { cleanTypedText, type Parsed } from './typed-text.js'
