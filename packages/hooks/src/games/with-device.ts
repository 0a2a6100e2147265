/** Settles the device for a key. A phone is offered other games, in other pages: no list may mix them. */
export function withDevice<Parameters extends { mobile?: boolean }>(
  parameters: Parameters,
): Parameters {
  const { mobile = /Mobi|Android/.test(globalThis.navigator?.userAgent ?? '') } = parameters
  return { ...parameters, mobile }
}
