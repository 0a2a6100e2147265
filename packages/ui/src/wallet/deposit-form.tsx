'use client'

import {
  type UseDepositFormParameters,
  useDepositForm,
  useMember,
  useRestriction,
  useTranslate,
} from '@casino/hooks'
import type { CreatedDeposit, PaymentMethod } from '@casino/sdk'
import { forwardRef, type ReactNode } from 'react'
import { Link } from '../controls/link.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { EmptyState } from '../feedback/empty-state.js'
import { QueryView, viewState } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { ChoiceField } from '../forms/choice-field.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { RestrictionNotice } from '../protection/restriction-notice.js'
import { UnreadableProtectionNotice } from '../protection/unreadable-protection-notice.js'
import { DepositAllowanceNote } from './deposit-allowance-note.js'
import { DepositPresets } from './deposit-presets.js'
import { joinQueries } from './join-queries.js'
import { walletLabels } from './messages.js'
import { takeFocus } from './take-focus.js'
import { UnsettledFindings } from './unsettled-findings.js'
import { useRangeText } from './use-range-text.js'

/** Props of `DepositForm`. */
export type DepositFormProps = PartProps<
  'div',
  {
    /** One-tap amounts, in centavos. */
    presets?: readonly number[]
    /** The page with the deposit records and their `UnsettledNotice`. */
    recordsHref: string
    /** The page with `DepositStatus`. */
    statusHref: string
    /** The page where the member sets limits. */
    protectionHref?: string
    /** Where a player whose deposit was made twice gets help. */
    supportHref?: string
    /** Stays on the page instead of leaving for `payUrl`: always, or for some deposits. */
    stay?: UseDepositFormParameters['stay']
    /** Runs before the page leaves for `payUrl`. If it doesn't leave, go to `statusHref`. */
    onSuccess?(deposit: CreatedDeposit): void
  }
>

/** Starts a deposit. A notice takes its place during a break, and after an unclear outcome. */
export const DepositForm = forwardRef<HTMLDivElement, DepositFormProps>(function DepositForm(
  { presets = [], recordsHref, statusHref, protectionHref, supportHref, stay, onSuccess, ...props },
  ref,
) {
  const t = useTranslate(walletLabels)
  const rangeText = useRangeText()
  const form = useDepositForm({ onSuccess, stay })
  const { restriction, isLoading, isUnreadable } = useRestriction()
  const member = useMember({ query: { select: ({ id }) => id } })
  // A deposit needs the member, so a failure to load them shows here, and not at the submit.
  const joined = joinQueries(form.methods, member)
  const methods = isLoading ? { ...joined, data: undefined } : joined
  const unsettled = form.unsettled.transfers.length > 0

  function fields(offered: PaymentMethod[]): ReactNode {
    const choices = offered.map((method) => ({
      value: method.id,
      label: method.name,
      description: rangeText(method),
    }))
    const created = (
      <>
        {t('ui.deposit.created')} <Link href={statusHref}>{t('ui.deposit.follow')}</Link>
      </>
    )
    return (
      <Form form={form} submitLabel={t('ui.deposit.submit')} success={created}>
        <ChoiceField
          field={form.field('method')}
          label={t('ui.deposit.method')}
          choices={choices}
        />
        <TextField
          field={form.field('amount')}
          label={t('ui.deposit.amount')}
          prefix="R$"
          hint={rangeText(form.method)}
        />
        {presets.length > 0 && <DepositPresets form={form} presets={presets} />}
        <DepositAllowanceNote href={protectionHref} />
      </Form>
    )
  }

  const loaded = isUnreadable ? 'error' : viewState(methods)
  const state = unsettled ? 'unsettled' : restriction ? 'restricted' : loaded
  return (
    <Part as="div" data-part="deposit-form" data-state={state} {...props} ref={ref}>
      {unsettled && (
        <UnsettledFindings
          kind="deposit"
          unsettled={form.unsettled}
          recordsHref={recordsHref}
          supportHref={supportHref}
          {...takeFocus}
        />
      )}
      {restriction && <RestrictionNotice restriction={restriction} />}
      {state === 'error' && isUnreadable && <UnreadableProtectionNotice />}
      {!unsettled && !restriction && !isUnreadable && (
        <QueryView
          query={methods}
          loading={<Skeleton count={4} />}
          empty={
            <EmptyState title={t('ui.deposit.no-methods')}>
              {t('ui.deposit.no-methods-text')}
            </EmptyState>
          }
        >
          {fields}
        </QueryView>
      )}
    </Part>
  )
})
