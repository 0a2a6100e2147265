/** Watches a page's requests: which failed, which were repeated, and when all have come back. */
export function watchCalls(page) {
  const open = new Set()
  const calls = []
  const failed = []
  page.on('request', (request) => {
    if (!request.url().includes('/api/')) return
    open.add(request)
    calls.push(`${request.url()} ${request.postData() ?? ''}`)
  })
  page.on('requestfinished', (request) => open.delete(request))
  page.on('requestfailed', (request) => {
    open.delete(request)
    // A browser breaks off a video's download by itself once it has enough.
    if (request.resourceType() !== 'media')
      failed.push(`${request.url()} ${request.failure()?.errorText}`)
  })
  page.on('response', (response) => {
    if (response.status() >= 400) failed.push(`${response.url()} ${response.status()}`)
  })
  return {
    failed,
    open: () => open.size,
    repeated: () => calls.filter((call, index) => calls.indexOf(call) !== index),
  }
}
