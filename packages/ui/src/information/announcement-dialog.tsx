'use client'

import { useAnnouncementReminder, useTranslate } from '@casino/hooks'
import { forwardRef, useState } from 'react'
import { Button } from '../controls/button.js'
import { controlLabels } from '../controls/messages.js'
import type { PartProps } from '../controls/part-props.js'
import { MessageArticle } from './message-article.js'
import { informationLabels } from './messages.js'

/**
 * The pop-up announcements that the player has not closed yet, with "don't remind me". It is not
 * modal: it takes no focus, and the page stays usable.
 */
export const AnnouncementDialog = forwardRef<HTMLDialogElement, PartProps<'dialog'>>(
  function AnnouncementDialog({ onKeyDown, ...props }, ref) {
    const t = useTranslate(informationLabels)
    const closeLabel = useTranslate(controlLabels)('ui.close')
    const reminder = useAnnouncementReminder()
    const [dontRemind, setDontRemind] = useState(false)
    if (!reminder.isOpen) return null

    function close(): void {
      reminder.close({ dontRemind })
      setDontRemind(false)
    }

    return (
      <dialog
        data-part="announcement-dialog"
        aria-label={t('ui.announcements')}
        {...props}
        open
        onKeyDown={(event) => {
          onKeyDown?.(event)
          if (event.key === 'Escape') close()
        }}
        ref={ref}
      >
        {reminder.announcements.map(({ createdAt: _, ...announcement }) => (
          <MessageArticle key={announcement.id} message={announcement} />
        ))}
        <div data-part="announcement-dialog-actions">
          <label data-part="checkbox">
            <input
              data-part="checkbox-input"
              type="checkbox"
              checked={dontRemind}
              onChange={({ target }) => setDontRemind(target.checked)}
            />
            {t('ui.announcements.dont-remind')}
          </label>
          <Button onClick={close}>{closeLabel}</Button>
        </div>
      </dialog>
    )
  },
)
