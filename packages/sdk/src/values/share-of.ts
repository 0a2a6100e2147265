/** `basisPoints` of an amount (100 is one percent), rounded half up to the centavo. */
export function shareOf(centavos: number, basisPoints: number): number {
  return Number((BigInt(centavos) * BigInt(basisPoints) + 5000n) / 10_000n)
}
