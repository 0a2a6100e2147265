import { brand } from 'virtual:brand'
import { useEffect } from 'react'
import { ownTitle } from '../own/additions.js'

/** Sets the document's title to the page's, followed by the brand's name. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${ownTitle?.() ?? title} · ${brand.name}`
  }, [title])
}
