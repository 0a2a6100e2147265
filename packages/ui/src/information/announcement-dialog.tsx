'use client'

import { useAnnouncementReminder, useTranslate } from '@casino/hooks'
import { forwardRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import type { PartProps } from '../controls/part-props.js'
import { MessageArticle } from './message-article.js'
import { informationLabels } from './messages.js'

/** Props of `AnnouncementDialog`. */
export type AnnouncementDialogProps = Omit<PartProps<'dialog'>, 'title' | 'onClose' | 'children'>

/** The pop-up announcements that the player has not closed yet, with "don't remind me". */
export const AnnouncementDialog = forwardRef<HTMLDialogElement, AnnouncementDialogProps>(
  function AnnouncementDialog(props, ref) {
    const t = useTranslate(informationLabels)
    const reminder = useAnnouncementReminder()
    const [dontRemind, setDontRemind] = useState(false)
    if (!reminder.isOpen) return null

    function close(): void {
      reminder.close({ dontRemind })
      setDontRemind(false)
    }

    return (
      <Dialog
        data-announcements=""
        {...props}
        title={t('ui.announcements')}
        onClose={close}
        actions={
          <>
            <label data-part="checkbox">
              <input
                data-part="checkbox-input"
                type="checkbox"
                checked={dontRemind}
                onChange={({ target }) => setDontRemind(target.checked)}
              />
              {t('ui.announcements.dont-remind')}
            </label>
            <Button variant="primary" onClick={close}>
              {t('ui.announcements.done')}
            </Button>
          </>
        }
        ref={ref}
      >
        {reminder.announcements.map((announcement) => (
          <MessageArticle key={announcement.id} message={announcement} titleAs="h3" />
        ))}
      </Dialog>
    )
  },
)
