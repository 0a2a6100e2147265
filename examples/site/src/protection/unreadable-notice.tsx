/** Draws nothing: `ClosedPage` takes the place of the pages with games, and has the notice. */
export default function UnreadableNotice(): null {
  return null
}
