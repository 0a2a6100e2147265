import { type OwnPageProps, useLocalText } from '@casino/site'
import type { ReactElement } from 'react'

/** One of the site's pages, with a line more. */
export default function Terms({ Original }: OwnPageProps): ReactElement {
  const text = useLocalText()
  return (
    <div className="stack">
      <Original />
      <p>
        {text({
          'pt-BR': 'O torneio não tem taxa de inscrição.',
          en: 'The tournament is free to enter.',
        })}
      </p>
    </div>
  )
}
