import type { ReactElement, ReactNode } from 'react'

type PlainScreenProps = { art: string; title: string; text: string; children?: ReactNode }

/** A picture, a sentence and a way on: for when there is no page to show. */
export function PlainScreen({ art, title, text, children }: PlainScreenProps): ReactElement {
  return (
    <div className="plain-screen">
      <img src={art} alt="" width={240} height={180} />
      <h1>{title}</h1>
      <p className="muted">{text}</p>
      {children}
    </div>
  )
}
