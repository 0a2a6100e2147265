/** For calls whose answer depends on the device. */
export type DeviceOptions = {
  /** Whether to ask for the phone's version. Defaults to what the browser says of itself. */
  mobile?: boolean
}

/** Whether the browser says that it is a phone's. It is what `mobile` defaults to. */
export function isMobileDevice(): boolean {
  return /Mobi|Android/.test(globalThis.navigator?.userAgent ?? '')
}

/** The wire's `isMobile`. */
export function isMobile(mobile: boolean | undefined): 0 | 1 {
  return (mobile ?? isMobileDevice()) ? 1 : 0
}
