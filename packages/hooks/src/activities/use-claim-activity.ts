'use client'

import { type Activity, type ClaimResult, claimActivity } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'
import type { Translate } from '../text/translate.js'
import { useErrorMessage } from '../text/use-error-message.js'
import { useTranslate } from '../text/use-translate.js'
import { activitiesMessages } from './messages.js'

/** What `useClaimActivity` gives. Submit `{}`, or `{ rebateId }` for one row of the rebate. */
export type ActivityClaim = CasinoMutationResult<{ rebateId?: string }, ClaimResult> & {
  /** How the last claim ended, in the player's language: paid, not eligible, or its error. */
  notice: string | undefined
}

/** Checks an activity, then claims its reward or spins its wheel, then reloads check and balance. */
export function useClaimActivity({
  activity,
  mutation,
}: { activity: Activity } & MutationParameter<ClaimResult, { rebateId?: string }>): ActivityClaim {
  const t = useTranslate(activitiesMessages)
  const errorMessage = useErrorMessage()
  const claim = useCasinoMutation<{ rebateId?: string }, ClaimResult>(
    {
      name: `claimActivity:${activity}`,
      effect: 'money',
      action: (client, { rebateId } = {}) => claimActivity(client, { activity, rebateId }),
    },
    mutation,
  )
  const notice = claim.error ? errorMessage(claim.error) : claim.data && describe(claim.data, t)
  return { ...claim, notice }
}

function describe(
  { outcome, prize, reward, spinsLeft }: ClaimResult,
  t: Translate<keyof typeof activitiesMessages>,
): string {
  if (outcome === 'not-eligible') {
    return t(spinsLeft === 0 ? 'activities.no-spins' : 'activities.not-eligible')
  }
  const spun = prize !== undefined || spinsLeft !== undefined
  if (!spun || reward === undefined) return t('activities.claimed')
  return reward > 0 ? t('activities.won', { amount: reward }) : t('activities.no-prize')
}
