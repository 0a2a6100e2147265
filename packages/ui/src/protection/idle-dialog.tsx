'use client'

import { type IdleSignOut, useSecondsUntil, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { uiProtectionMessages } from './messages.js'

/** Props of `IdleDialog`. */
export type IdleDialogProps = PartProps<
  'div',
  { /** What `useIdleSignOut` gives. */ idle: IdleSignOut }
>

/** Warns an idle member before the sign-out. */
export const IdleDialog = forwardRef<HTMLDivElement, IdleDialogProps>(function IdleDialog(
  { idle, ...props },
  ref,
) {
  const t = useTranslate(uiProtectionMessages)
  const seconds = useSecondsUntil(idle.signsOutAt)
  const actions = (
    <>
      <Button onClick={idle.signOut}>{t('ui.idle.sign-out')}</Button>
      <Button variant="primary" onClick={idle.stay}>
        {t('ui.idle.stay')}
      </Button>
    </>
  )
  return (
    <Part as="div" data-part="idle-dialog" {...props} ref={ref}>
      {idle.isWarning && (
        <Dialog role="alertdialog" title={t('ui.idle.title')} onClose={idle.stay} actions={actions}>
          <p>{t('ui.idle.text', { seconds })}</p>
        </Dialog>
      )}
    </Part>
  )
})
