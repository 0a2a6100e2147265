import { type PartProps, useLocalText } from '@casino/site'
import type { ReactElement } from 'react'

/** The site's footer, with a line over it. */
export default function Footer({ Original }: PartProps): ReactElement {
  const text = useLocalText()
  return (
    <div className="stack">
      <p>{text({ 'pt-BR': 'Farol é uma marca fictícia.', en: 'Farol is a made-up brand.' })}</p>
      <Original />
    </div>
  )
}
