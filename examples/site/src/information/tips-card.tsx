import { Card } from '@casino/ui'
import type { ReactElement } from 'react'

type TipsCardProps = {
  title: string
  tips: readonly string[] /** For steps. */
  numbered?: boolean
}

/** A short list of advice or steps, for a page's side column. */
export function TipsCard({ title, tips, numbered }: TipsCardProps): ReactElement {
  const List = numbered ? 'ol' : 'ul'
  return (
    <Card title={title}>
      <List className="tips muted">
        {tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </List>
    </Card>
  )
}
