import {
  getMember,
  getProfilePicture,
  listProfilePictures,
  setProfilePicture,
  updateProfile,
} from '@casino/sdk'
import { expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

it('picks a picture from either list', async () => {
  const { client } = setup()
  const { male, female } = await listProfilePictures(client)
  for (const picture of [male[1], female[0]]) {
    await setProfilePicture(client, { pictureId: picture.id })
    expect(await getProfilePicture(client)).toEqual(picture)
  }
})

it.each([null, [], undefined, { id: 1, url: 'javascript:alert(1)' }])(
  'reads %j as no picture',
  async (data) => {
    const member = { id: 7, name: 'maria01', money: 0 }
    const { client } = scripted(({ url }) => ok({ data: url.includes('/auth/me') ? member : data }))
    expect(await getProfilePicture(client)).toBeNull()
  },
)

it('changes only the details that are given, and clears the gender with null', async () => {
  const { client } = setup()
  const before = await getMember(client)
  await updateProfile(client, { nickname: 'Mari', gender: 'female' })
  expect(await getMember(client)).toEqual({ ...before, nickname: 'Mari', gender: 'female' })
  await updateProfile(client, { gender: null })
  expect(await getMember(client)).toEqual({ ...before, nickname: 'Mari', gender: undefined })
})

it.each(['nickname', 'email'])('erases the %s when it is emptied', async (name) => {
  const { client } = setup()
  await updateProfile(client, { nickname: 'Mari', email: 'mari@example.com' })
  const before = await getMember(client)
  await updateProfile(client, { [name]: '' })
  expect(await getMember(client)).toEqual({ ...before, [name]: undefined })
})

it.each(['realName', 'phone'])('is refused an empty %s', async (name) => {
  const error = await updateProfile(setup().client, { [name]: '' }).catch((cause) => cause)
  expect(Object.keys(error.fieldErrors)).toEqual([name])
})

it.each([
  ['nickname', 'Mari', 'not-erased'],
  ['email', 'mari@example.com', 'not-erased'],
  ['nickname', 'mari@example.com', undefined],
])(
  'a back end that answers an erased %s with %s gives the reason %s',
  async (name, kept, reason) => {
    const data = { id: 1, name: 'mari@example.com', money: 0, [name]: kept }
    const { client } = scripted(() => ok({ data }))
    const error = await updateProfile(client, { [name]: '' }).catch((cause) => cause)
    expect(error?.reason).toBe(reason)
  },
)
