/** A tier of the recharge promotion. Amounts are centavos; 100 basis points are one percent. */
export type RechargeTier = {
  id: string
  /** The total deposited from which the tier holds. */
  min: number
  /** For display only: a tier holds until the next one's `min`. */
  max: number
  /** The gift is somewhere in this range, and the server decides where. */
  minBasisPoints: number
  maxBasisPoints: number
}

/** The five tiers, lowest first. */
export const rechargeTiers = [
  { id: 'bronze', min: 100_000, max: 500_000, minBasisPoints: 500, maxBasisPoints: 1000 },
  { id: 'silver', min: 500_100, max: 1_500_000, minBasisPoints: 1000, maxBasisPoints: 1500 },
  { id: 'gold', min: 1_500_100, max: 3_000_000, minBasisPoints: 1500, maxBasisPoints: 1800 },
  { id: 'platinum', min: 3_000_100, max: 6_000_000, minBasisPoints: 1800, maxBasisPoints: 2000 },
  { id: 'diamond', min: 6_000_100, max: 10_000_000, minBasisPoints: 2000, maxBasisPoints: 2000 },
] as const satisfies readonly RechargeTier[]

/**
 * The tier of a total deposited, in centavos. Lower bounds decide: there is none below the lowest,
 * and the highest has no ceiling. `tiers` may be in any order.
 */
export function findRechargeTier(
  total: number,
  tiers: readonly RechargeTier[] = rechargeTiers,
): RechargeTier | undefined {
  return tiers.filter((tier) => tier.min <= total).sort((a, b) => b.min - a.min)[0]
}
