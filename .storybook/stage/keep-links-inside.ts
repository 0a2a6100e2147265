import { action } from 'storybook/actions'
import type { Stage } from './create-stage.js'

const logVisit = action('visit')

/** Notes a followed link instead of leaving. A router's links have been dealt with before this. */
export function keepLinksInside(stage: Stage, canvas: HTMLElement): () => void {
  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a[href]')
    if (!link || !canvas.contains(link) || event.defaultPrevented) return
    event.preventDefault()
    const href = link.getAttribute('href') ?? ''
    stage.visits.push(href)
    logVisit(href)
  }
  window.addEventListener('click', follow)
  return () => window.removeEventListener('click', follow)
}
