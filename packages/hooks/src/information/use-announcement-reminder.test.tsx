import { useAnnouncementReminder, useAnnouncements, useSelfExclude } from '@casino/hooks'
import { act, waitFor } from '@testing-library/react'
import { afterEach, expect, it, vi } from 'vitest'
import { renderCasinoHook } from '#test/render.js'

const KEY = 'casino.closed-announcements'

async function visit(options) {
  const app = renderCasinoHook(
    () => ({ ...useAnnouncementReminder(), loaded: useAnnouncements().isSuccess }),
    { account: null, deviceStorage: localStorage, ...options },
  )
  await waitFor(() => expect(app.result.current.loaded).toBe(true))
  return {
    storage: app.storage,
    isOpen: () => app.result.current.isOpen,
    close: (how) => act(() => app.result.current.close(how)),
  }
}

afterEach(() => vi.restoreAllMocks())

it('stays closed through a reload, and opens at the next visit', async () => {
  const { close, isOpen, storage } = await visit()
  expect(isOpen()).toBe(true)
  close()
  expect(isOpen()).toBe(false)
  expect((await visit({ storage })).isOpen()).toBe(false)
  expect((await visit()).isOpen()).toBe(true)
})

it('stays closed for good after "don\'t remind me"', async () => {
  const { close } = await visit()
  close({ dontRemind: true })
  expect(localStorage.getItem(KEY)).toBe('{"version":1,"value":["1"]}')
  expect((await visit()).isOpen()).toBe(false)
})

it('keeps "don\'t remind me" in the client’s storage, and honours one in local storage', async () => {
  const { close, storage } = await visit({ deviceStorage: undefined })
  close({ dontRemind: true })
  expect(localStorage.getItem(KEY)).toBeNull()
  localStorage.setItem(KEY, storage.getItem(KEY))
  expect((await visit({ deviceStorage: undefined })).isOpen()).toBe(false)
})

it.each([
  ['another announcement', '{"version":1,"value":["99"]}'],
  ['cut-off JSON', '{"version":1,"va'],
  ['null', 'null'],
  ['a wrong shape', '{"version":1,"value":"1"}'],
  ['another version', '{"version":2,"value":["1"]}'],
])('opens and closes with %s in storage', async (_, stored) => {
  localStorage.setItem(KEY, stored)
  const { close, isOpen } = await visit()
  expect(isOpen()).toBe(true)
  close({ dontRemind: true })
  expect(isOpen()).toBe(false)
})

it('closes even when storage is blocked', async () => {
  for (const method of ['getItem', 'setItem']) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError')
    })
  }
  const { close, isOpen } = await visit()
  expect(isOpen()).toBe(true)
  close({ dontRemind: true })
  expect(isOpen()).toBe(false)
})

it('shows nothing to a member who has excluded themselves', async () => {
  const { result } = renderCasinoHook(
    () => ({ reminder: useAnnouncementReminder(), exclusion: useSelfExclude() }),
    { account: 'demo01', provider: { protection: true } },
  )
  await waitFor(() => expect(result.current.reminder.isOpen).toBe(true))
  await act(() => result.current.exclusion.mutateAsync({}))
  await waitFor(() => expect(result.current.reminder.isOpen).toBe(false))
})
