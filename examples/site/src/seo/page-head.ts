import { brand } from 'virtual:brand'
import { useCasinoClient } from '@casino/hooks'
import { useLayoutEffect } from 'react'
import { useLocation } from 'react-router'
import { localText } from '../brand/in-language.js'
import { pageTags } from './page-tags.js'

// The router takes a path in any case, and with a last slash.
function pageAt(pathname: string): string {
  const wanted = pathname.replace(/(.)\/$/, '$1').toLowerCase()
  return Object.keys(brand.pages).find((path) => path.toLowerCase() === wanted) ?? pathname
}

/** The title that the config gives the present page. */
export function ownTitle(): string | undefined {
  return localText(brand.pages[pageAt(location.pathname)]?.title, document.documentElement.lang)
}

/** Keeps the head's tags those of the present page. The HTML has only those of the first. */
export function PageHead(): null {
  const path = pageAt(useLocation().pathname)
  const { language } = useCasinoClient()
  // Before the page's own effects, so that a page which sets its title has the last word.
  useLayoutEffect(() => {
    const tags = pageTags(brand, path, (text) => localText(text, language), __SANDBOX__)
    for (const { tag, by, name, value } of tags) {
      document.head.querySelector(`${tag}[${by}="${name}"]`)?.remove()
      if (value === undefined) continue
      if (name === 'og:title') document.title = value
      const element = document.head.appendChild(document.createElement(tag))
      element.setAttribute(by, name)
      element.setAttribute(tag === 'link' ? 'href' : 'content', value)
    }
  }, [path, language])
  return null
}
