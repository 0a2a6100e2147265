import { expect, it, vi } from 'vitest'
import { setup } from '#test/client.js'

it("gives a member's data another key on each load of the page", async () => {
  async function firstKey() {
    vi.resetModules()
    const { currentMemberQuery } = await import('@casino/hooks/query')
    return currentMemberQuery(setup().client).queryKey
  }
  expect(await firstKey()).not.toEqual(await firstKey())
})
