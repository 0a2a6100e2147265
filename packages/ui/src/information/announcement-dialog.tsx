'use client'

import { useAnnouncementReminder, useTranslate } from '@casino/hooks'
import type { Announcement } from '@casino/sdk'
import { forwardRef, type KeyboardEvent, type ReactElement, useState } from 'react'
import { Button } from '../controls/button.js'
import { controlLabels } from '../controls/messages.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Picture } from '../display/picture.js'
import { RichText } from '../display/rich-text.js'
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
      <Part
        as="dialog"
        data-part="announcement-dialog"
        aria-label={t('ui.announcements')}
        {...props}
        open
        onKeyDown={(event: KeyboardEvent<HTMLDialogElement>) => {
          onKeyDown?.(event)
          if (event.key === 'Escape') close()
        }}
        ref={ref}
      >
        {reminder.announcements.map((announcement) => (
          <Headline key={announcement.id} announcement={announcement} />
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
      </Part>
    )
  },
)

/** A title that opens its text. The card stays small, and the sanitiser loads only for a reader. */
function Headline({ announcement }: { announcement: Announcement }): ReactElement {
  const { title, imageUrl, content } = announcement
  const [open, setOpen] = useState(false)
  return (
    <details data-part="announcement" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary data-part="announcement-title">{title}</summary>
      {open && (
        <Picture data-part="message-image" src={imageUrl} size={640} height={360} fallback={null} />
      )}
      {open && content && <RichText html={content} />}
    </details>
  )
}
