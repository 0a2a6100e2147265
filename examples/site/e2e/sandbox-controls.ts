/** Calls the controls under `/__sandbox/`, as `get('ledger', { account })`. A refusal throws. */
export function sandboxControls(request) {
  async function read(name, sent) {
    const response = await sent
    if (!response.ok()) throw new Error(`/__sandbox/${name}: ${await response.text()}`)
    return response.json()
  }
  return {
    get: (name, params = {}) => read(name, request.get(`/__sandbox/${name}`, { params })),
    post: (name, data = {}) => read(name, request.post(`/__sandbox/${name}`, { data })),
  }
}
