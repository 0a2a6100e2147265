/** Where a frame shows a page of a story's sandbox. The client would put a mere path on its API. */
export function standInUrl(stage: string, page: string): string {
  const { href } = new URL(`${import.meta.env.BASE_URL}stand-in.html`, location.href)
  return `${href}?${new URLSearchParams({ stage, page })}`
}
