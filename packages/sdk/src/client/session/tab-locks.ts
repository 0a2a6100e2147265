/**
 * The Web Locks that a browser's tabs share. Node has locks too, but its clients aren't tabs, and
 * never hear of each other.
 */
export function tabLocks(): LockManager | undefined {
  return globalThis.window?.navigator.locks
}
