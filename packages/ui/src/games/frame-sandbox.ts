/**
 * What a game's frame may do. It may never move the page or open a window. A game from another
 * origin keeps that origin, which it needs for its own storage. One from the page's origin doesn't:
 * it could then read the token, and lift these restrictions.
 */
export function frameSandbox(gameUrl: string, pageUrl: string): string {
  const allowed = 'allow-scripts allow-forms allow-orientation-lock'
  const isForeign = new URL(gameUrl, pageUrl).origin !== new URL(pageUrl).origin
  return isForeign ? `${allowed} allow-same-origin` : allowed
}
