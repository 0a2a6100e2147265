import type { Notice } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Heading, UnderHeading } from '../controls/heading.js'
import { Badge } from '../display/badge.js'
import { Picture } from '../display/picture.js'
import { RichText } from '../display/rich-text.js'
import { Time } from '../display/time.js'

type MessageArticleProps = { message: Notice & { imageUrl?: string }; mark: string | false }

/** One notification or announcement. */
export function MessageArticle({ message, mark }: MessageArticleProps): ReactElement {
  const { title, createdAt, imageUrl, content } = message
  return (
    <article data-part="message">
      <div data-part="message-header">
        <Heading data-part="message-title">{title}</Heading>
        {mark && <Badge tone="warning">{mark}</Badge>}
        {createdAt && <Time value={createdAt} />}
      </div>
      <Picture data-part="message-image" src={imageUrl} size={640} height={360} fallback={null} />
      {content && (
        <UnderHeading>
          <RichText html={content} />
        </UnderHeading>
      )}
    </article>
  )
}
