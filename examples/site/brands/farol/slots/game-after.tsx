import { useLocalText } from '@casino/site'
import type { ReactElement } from 'react'

/** A line under the game. */
export default function Reminder(): ReactElement {
  const text = useLocalText()
  return (
    <p className="farol-strip">
      {text({ 'pt-BR': 'Jogue com moderação.', en: 'Play in moderation.' })}
    </p>
  )
}
