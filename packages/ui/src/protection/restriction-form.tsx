'use client'

import {
  usePauseForm,
  useProtectionEnabled,
  useSelfExclusionForm,
  useTranslate,
} from '@casino/hooks'
import type { Restriction } from '@casino/sdk'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { useReveal } from '../feedback/use-reveal.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { uiProtectionMessages } from './messages.js'
import { uiProtectionNoticeMessages } from './notice-messages.js'
import { RestrictionFields } from './restriction-fields.js'

/** Props of `RestrictionForm`. */
export type RestrictionFormProps = PartProps<
  'div',
  OwnFormProps<typeof usePauseForm> & { type: Restriction['type']; onSuccess?(): void }
>

/**
 * Starts a pause or a self-exclusion, with one confirmation and no attempt to dissuade the player.
 * It is hidden where the back end has no protection.
 */
export const RestrictionForm = forwardRef<HTMLDivElement, RestrictionFormProps>(
  function RestrictionForm({ type, onSuccess, formOptions, fields, ...props }, ref) {
    const t = useTranslate(uiProtectionMessages)
    const active = useTranslate(uiProtectionNoticeMessages)(`ui.break.${type}.active`)
    const form = {
      pause: usePauseForm({ ...formOptions, onSuccess }),
      exclusion: useSelfExclusionForm({ ...formOptions, onSuccess }),
    }[type]
    const success = useReveal(form.isSuccess)
    if (!useProtectionEnabled())
      return <Part as="div" data-part="restriction-form" hidden {...props} ref={ref} />
    return (
      <Part as="div" data-part="restriction-form" data-type={type} {...props} ref={ref}>
        {form.terms.length === 0 ? (
          <Notice
            tone={form.isSuccess ? 'success' : 'neutral'}
            title={form.isSuccess && active}
            ref={success}
          >
            {t('ui.break.no-longer-term')}
          </Notice>
        ) : (
          <Form
            form={form}
            submitLabel={t(`ui.break.${type}.submit`)}
            submitVariant="danger"
            success={active}
          >
            {fields?.(form) ?? <RestrictionFields form={form} />}
          </Form>
        )}
      </Part>
    )
  },
)
