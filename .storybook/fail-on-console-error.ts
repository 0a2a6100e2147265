import { beforeEach, expect } from 'vitest'

// React reports a missing key, a bad attribute or invalid nesting only on the console.
beforeEach(() => {
  const { error } = console
  const logged: string[] = []
  console.error = (...parts: unknown[]) => logged.push(parts.join(' '))
  return () => {
    console.error = error
    expect(logged, 'errors on the console').toEqual([])
  }
})
