import { type OwnPageProps, useLocalText } from '@casino/site'
import type { ReactElement } from 'react'

/** One of the site's pages, with a line more. */
export default function Download({ Original }: OwnPageProps): ReactElement {
  const text = useLocalText()
  return (
    <div className="stack">
      <Original />
      <p>{text({ 'pt-BR': 'O app do Farol é gratuito.', en: 'The Farol app is free.' })}</p>
    </div>
  )
}
