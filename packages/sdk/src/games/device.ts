/** For calls whose answer depends on the device. */
export type DeviceOptions = {
  /** Whether to ask for the phone's version. Defaults to what the browser says of itself. */
  mobile?: boolean
}

/** The wire's `isMobile`. */
export function isMobile(mobile: boolean | undefined): 0 | 1 {
  return (mobile ?? /Mobi|Android/.test(globalThis.navigator?.userAgent ?? '')) ? 1 : 0
}
