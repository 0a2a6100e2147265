import {
  useAnnouncementReminder,
  useAnnouncements,
  useNotifications,
  useSupportChannels,
  useUnreadNotifications,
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
export function Inbox() {
  const { data: notices } = useNotifications()
  if (notices?.length === 0) return <p>Nenhuma mensagem para você.</p>
  return notices?.map(({ id, title, content }) => (
    <details key={id}>
      <summary>{title}</summary>
      {content}
    </details>
  ))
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

// useUnreadNotifications
export function Unread() {
  const { unread, markRead } = useUnreadNotifications()
  return unread.map(({ id, title }) => (
    <p key={id}>
      {title}{' '}
      <button type="button" onClick={() => markRead([id])}>
        Marcar como lida
      </button>
    </p>
  ))
}
