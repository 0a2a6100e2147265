'use client'

import { useTranslate, useWithdrawalForm, walletMessages } from '@casino/hooks'
import { CircleCheck } from 'lucide-react'
import { forwardRef, type ReactNode } from 'react'
import { Button } from '../controls/button.js'
import { ButtonLink } from '../controls/button-link.js'
import type { PartProps } from '../controls/part-props.js'
import { QueryView } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { joinQueries } from './join-queries.js'
import { walletLabels } from './messages.js'
import { Outcome } from './outcome.js'
import { takeFocus } from './take-focus.js'
import { UnsettledNotice } from './unsettled-notice.js'
import { WithdrawalFields } from './withdrawal-fields.js'
import { WithdrawalSetup } from './withdrawal-setup.js'

/** Props of `WithdrawalForm`. */
export type WithdrawalFormProps = PartProps<
  'div',
  {
    /** The page with `WithdrawalPasswordForm`. */
    passwordHref: string
    /** The page with `PayoutAccountForm`. */
    accountsHref: string
    /** The page with the withdrawal records and their `UnsettledNotice`. */
    recordsHref: string
    onSuccess?(): void
  }
>

/** Asks for a withdrawal. A member who lacks a password or a Pix account is first sent for those. */
export const WithdrawalForm = forwardRef<HTMLDivElement, WithdrawalFormProps>(
  function WithdrawalForm({ passwordHref, accountsHref, recordsHref, onSuccess, ...props }, ref) {
    const t = useTranslate(walletLabels)
    const awaitsReview = useTranslate(walletMessages)('wallet.withdrawal-submitted')
    const form = useWithdrawalForm({ onSuccess })
    const joined = joinQueries(form.member, form.accounts)
    // The rules are waited for once, but a withdrawal doesn't depend on them: the server checks.
    const loaded = form.rules.isFetched ? joined : { ...joined, data: undefined }

    function state(): keyof typeof views {
      if (form.isSuccess) return 'submitted'
      if (form.unsettled.transfers.length > 0) return 'unsettled'
      if (!loaded.data) return loaded.error ? 'error' : 'loading'
      return form.missing.length > 0 ? 'setup' : 'ready'
    }

    const waiting = (
      <QueryView query={loaded} loading={<Skeleton count={5} />}>
        {() => null}
      </QueryView>
    )
    const hrefs = { 'withdrawal-password': passwordHref, 'payout-account': accountsHref }
    const views = {
      loading: waiting,
      error: waiting,
      setup: <WithdrawalSetup missing={form.missing} hrefs={hrefs} />,
      ready: <WithdrawalFields form={form} accountsHref={accountsHref} />,
      unsettled: <UnsettledNotice kind="withdrawal" recordsHref={recordsHref} {...takeFocus} />,
      submitted: (
        <Outcome
          tone="success"
          icon={CircleCheck}
          title={t('ui.withdrawal.submitted')}
          text={awaitsReview}
          actions={
            <>
              <ButtonLink variant="primary" href={recordsHref}>
                {t('ui.withdrawal.records')}
              </ButtonLink>
              <Button onClick={form.reset}>{t('ui.withdrawal.new')}</Button>
            </>
          }
          {...takeFocus}
        />
      ),
    } satisfies Record<string, ReactNode>

    return (
      <div data-part="withdrawal-form" data-state={state()} {...props} ref={ref}>
        {views[state()]}
      </div>
    )
  },
)
