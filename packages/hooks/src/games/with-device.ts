import { isMobileDevice } from '@casino/sdk'

/** Settles the device for a key. A phone is offered other games, in other pages: no list may mix them. */
export function withDevice<Parameters extends { mobile?: boolean }>(
  parameters: Parameters,
): Parameters {
  return { ...parameters, mobile: parameters.mobile ?? isMobileDevice() }
}
