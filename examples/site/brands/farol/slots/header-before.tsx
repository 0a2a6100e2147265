import { useLocalText } from '@casino/site'
import type { ReactElement } from 'react'

/** A line over the header. */
export default function Strip(): ReactElement {
  const text = useLocalText()
  return (
    <p className="farol-strip">
      {text({ 'pt-BR': 'Atendimento todos os dias.', en: 'Support every day.' })}
    </p>
  )
}
