import {
  useAnnouncementReminder,
  useAnnouncements,
  useNotifications,
  useSupportChannels,
} from '@casino/hooks'

// useAnnouncementReminder
export function News() {
  const { announcements, isOpen, close } = useAnnouncementReminder()
  return (
    <dialog open={isOpen}>
      {announcements.map(({ id, title }) => (
        <p key={id}>{title}</p>
      ))}
      <button type="button" onClick={() => close({ dontRemind: true })}>
        Não mostrar de novo
      </button>
    </dialog>
  )
}

// useAnnouncements
export function Announcements() {
  const { data: announcements } = useAnnouncements()
  return announcements?.map(({ id, title, content }) => (
    <details key={id}>
      <summary>{title}</summary>
      {content}
    </details>
  ))
}

// useNotifications
export function Bell() {
  const { data: unread } = useNotifications({
    query: { select: (all) => all.filter(({ isRead }) => isRead === false).length },
  })
  return <a href="/avisos">Avisos {unread ? `(${unread})` : ''}</a>
}

// useSupportChannels
export function Support() {
  const { data: channels } = useSupportChannels()
  return channels?.map(({ id, name, url }) => (
    <a key={id} href={url}>
      {name}
    </a>
  ))
}
