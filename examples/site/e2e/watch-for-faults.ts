/** Gives a list that grows with each page error, policy violation and request to another origin. */
export async function watchForFaults(context, baseURL) {
  const faults = []
  const { origin } = new URL(baseURL)

  context.on('weberror', (event) => faults.push(`page error: ${event.error().stack}`))
  context.on('request', (request) => {
    const url = new URL(request.url())
    if (url.protocol.startsWith('http') && url.origin !== origin)
      faults.push(`outside request: ${url}`)
  })
  await context.exposeFunction('reportViolation', (text) =>
    faults.push(`policy violation: ${text}`),
  )
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      window.reportViolation(`${effectiveDirective} ${blockedURI}`),
    ),
  )
  // Against `npm run dev`, an edit would otherwise reload the page in the middle of a test.
  await context.routeWebSocket(/\?token=/, () => {})
  return faults
}
