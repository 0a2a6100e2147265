'use client'

import { type ActivityClaim, useFormat, useTranslate } from '@casino/hooks'
import type { RechargeRebate } from '@casino/sdk'
import { type ReactElement, type ReactNode, useId } from 'react'
import { Amount } from '../display/amount.js'
import { Badge } from '../display/badge.js'
import { Facts } from '../display/facts.js'
import { ClaimButton } from './claim-button.js'
import { Goal } from './goal.js'
import { uiActivitiesMessages } from './messages.js'

type RebateRowProps = { rebate: RechargeRebate; claim: ActivityClaim; notice: ReactNode }

const tones = {
  claimable: 'success',
  unconfirmed: 'neutral',
  locked: 'warning',
  claimed: 'neutral',
  expired: 'neutral',
} as const

/** One deposit's rebate: what it pays, what it asks for, until when, and its claim. */
export function RebateRow({ rebate, claim, notice }: RebateRowProps): ReactElement {
  const t = useTranslate(uiActivitiesMessages)
  const format = useFormat()
  const rewardId = useId()
  const { id, status, reward, target, progress, depositAmount, expiresAt, claimedAt } = rebate
  const shown = rebate.unconfirmed ? 'unconfirmed' : status
  const pressed = claim.variables?.rebateId === id
  const required = t('ui.recharge-rebate.required')
  const time = status === 'claimed' ? claimedAt : expiresAt

  return (
    <li data-part="recharge-rebate" data-status={shown}>
      <div data-part="recharge-rebate-reward" id={rewardId}>
        <Amount value={reward} /> <Badge tone={tones[shown]}>{t(`ui.activity.${shown}`)}</Badge>{' '}
        {depositAmount !== undefined && (
          <span data-part="activity-hint">
            {t('ui.recharge-rebate.deposit', { amount: depositAmount })}
          </span>
        )}
      </div>
      {progress === undefined ? (
        <Facts facts={[{ label: required, value: <Amount value={target} /> }]} />
      ) : (
        <Goal label={required} value={progress} target={target} />
      )}
      <div data-part="recharge-rebate-line">
        <span data-part="activity-hint">
          {time &&
            t(`ui.recharge-rebate.${status === 'claimed' ? 'claimed-at' : 'expires'}`, {
              time: format.dateTime(time),
            })}
        </span>
        {(status === 'claimable' || pressed) && (
          <ClaimButton
            claim={claim}
            rebateId={id}
            variant={rebate.unconfirmed ? 'secondary' : 'primary'}
            spent={status !== 'claimable'}
            aria-describedby={rewardId}
          >
            {t('ui.activity.claim')}
          </ClaimButton>
        )}
      </div>
      {pressed && (
        <div data-part="activity-notice" aria-live="polite">
          {notice}
        </div>
      )}
    </li>
  )
}
