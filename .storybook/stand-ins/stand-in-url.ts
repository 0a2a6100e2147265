/** Where a frame shows a page of a story's sandbox. It is a path, so it works on any host. */
export function standInUrl(stage: string, page: string): string {
  const { pathname } = new URL(`${import.meta.env.BASE_URL}stand-in.html`, location.href)
  return `${pathname}?${new URLSearchParams({ stage, page })}`
}
