import type { ReactElement, ReactNode } from 'react'

type StoryProps = { kicker: string; title: string; children: ReactNode }

/** A page's headline over its content. */
export function Story({ kicker, title, children }: StoryProps): ReactElement {
  return (
    <>
      <p className="kicker text-stamp">{kicker}</p>
      <h1 className="mt-1 mb-6 text-3xl leading-tight font-bold tracking-tight md:text-5xl">
        {title}
      </h1>
      {children}
    </>
  )
}
