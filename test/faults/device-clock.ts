import { vi } from 'vitest'

/** Sets the device's clock to `start`. It can jump, while true time, the server's, runs on. */
export function createDeviceClock(start) {
  vi.setSystemTime(start)
  let error = 0
  return {
    trueTime: () => Date.now() - error,
    jump(ms) {
      error += ms
      vi.setSystemTime(Date.now() + ms)
    },
  }
}
