/** A random id, safe in a header. `randomUUID` needs https, and React Native has no `crypto` at all. */
export function randomId(): string {
  const weak = (): number[] => [1, 2, 3, 4].map(() => Math.floor(Math.random() * 2 ** 32))
  return (globalThis.crypto?.getRandomValues(new Uint32Array(4)) ?? weak()).join('-')
}
