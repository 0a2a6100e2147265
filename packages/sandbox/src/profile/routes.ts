import { readName } from '../members/names.js'
import { AVATARS_EACH, pictureUrl } from '../pages/pictures.js'
import { forAnyone, forChange, forMember } from '../server/operation.js'
import { Refusal } from '../server/refusal.js'
import type { Call, Route } from '../server/route.js'
import type { Wire } from '../state/wire.js'
import { readPhone } from '../wallet/pix.js'

function picture(call: Call<never>, id: number): Wire['ProfilePicture'] {
  return { id, url: pictureUrl(call, 'avatar', id) }
}

function picturesFrom(call: Call<never>, first: number): Wire['ProfilePicture'][] {
  return Array.from({ length: AVATARS_EACH }, (_, index) => picture(call, first + index))
}

/** Profile pictures and edits. */
export const profileRoutes: Route[] = [
  forAnyone('get', '/api/profilepictures', (call) => ({
    data: { male: picturesFrom(call, 1), female: picturesFrom(call, AVATARS_EACH + 1) },
  })),

  forMember('post', '/api/profilepictures/user', (call) => {
    const { pictureId } = call.member
    return { data: pictureId ? picture(call, pictureId) : null }
  }),

  forChange('post', '/api/profilepictures/set', ({ member, fields }) => {
    member.pictureId = fields.integer('picture_id', 1, 2 * AVATARS_EACH)
    return {}
  }),

  forChange('post', '/api/auth/info/update', ({ member, fields }) => {
    const email = fields.optional('email')
    if (email && !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email))
      throw new Refusal('invalid-email', 'email')
    for (const name of ['realname', 'phone'] as const)
      if (fields.isEmptied(name)) throw new Refusal('required', name)
    const erasable = (name: 'email' | 'nickname'): string | undefined =>
      fields.isEmptied(name) ? undefined : (fields.optional(name) ?? member[name])
    // Every field is read before any is stored, so a refusal changes nothing.
    const changes = {
      email: erasable('email'),
      nickname: erasable('nickname'),
      realName: fields.has('realname') ? readName(fields, 'realname') : member.realName,
      phone: fields.has('phone') ? readPhone(fields.text('phone'), 'phone') : member.phone,
      gender: fields.has('gender') ? fields.integer('gender', 0, 2) : member.gender,
    }
    Object.assign(member, changes)
    return {}
  }),
]
