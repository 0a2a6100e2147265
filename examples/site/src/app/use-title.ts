import { brand } from 'virtual:brand'
import { useEffect } from 'react'

/** Sets the document's title to the page's, followed by the brand's name. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${brand.name}`
  }, [title])
}
