import { Banner } from '@casino/ui'
import type { ReactElement } from 'react'

/** What the first paint shows. Pictures are addresses in the build. */
type FirstPaintProps = Record<'name' | 'title' | 'text', string> &
  Record<'action' | 'logo' | 'art' | 'notice', string | undefined>

/** The top of the home page, in the shell's own classes, for the HTML to show before any script. */
export function FirstPaint({
  name,
  title,
  text,
  action,
  logo,
  art,
  notice,
}: FirstPaintProps): ReactElement {
  const link = action && (
    <a data-part="button" href="/game">
      {action}
    </a>
  )
  return (
    <div className="shell first-paint">
      <div className="site-header">
        {notice && <p className="play-money">{notice}</p>}
        <div className="site-header-bar">
          <div className="brand-link">
            <img src={logo} alt="" width={36} height={36} />
            <span>{name}</span>
          </div>
        </div>
      </div>
      <nav className="main-menu" aria-hidden>
        <ul>
          <li className="menu-item" />
        </ul>
      </nav>
      <main>
        <div className="hero-track">
          <Banner size="hero" title={title} text={text} art={art} action={link} />
        </div>
      </main>
    </div>
  )
}
