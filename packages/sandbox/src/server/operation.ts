import type { components, paths } from '@casino/sdk'
import type { OpenApiHttpHandlers, PathsFor } from 'openapi-msw'
import { rotateIfDue, sessionOf } from '../auth/sessions.js'
import { memberNamed } from '../members/directory.js'
import type { Member } from '../members/member.js'
import { isOn } from '../world/world.js'
import { cutOff, outage, SLOW_MS, signedOut } from './faults.js'
import { Refusal } from './refusal.js'
import type { Call, Route } from './route.js'

/** The contract's schemas, by name. */
export type Wire = components['schemas']

type Method = Route['method']
type PathFor<M extends Method> = PathsFor<OpenApiHttpHandlers<paths>[M]> & keyof paths
type Json<Part> = Part extends { content: { 'application/json': infer Body } } ? Body : never
type KeysOf<Part> = Part extends object ? keyof Part & string : never
type FieldOf<Operation> = Operation extends {
  parameters: { query?: infer Query; path?: infer Path }
  requestBody?: infer Body
}
  ? KeysOf<Query> | KeysOf<Path> | KeysOf<Json<Body>>
  : never
type WithoutEnvelope<Body> = Body extends object ? Omit<Body, 'status' | 'code'> : never
type ReplyOf<Operation> = Operation extends { responses: { 200: infer Reply } }
  ? WithoutEnvelope<Json<Reply>>
  : never

/** A call to one of the contract's operations. */
export type ApiCall<Name extends string = string> = Call<Name> & {
  /** The rows of a list, or none under the `empty-lists` scenario. */
  listed<Row>(rows: readonly Row[]): readonly Row[]
}

/** A call from a signed-in member. */
export type MemberCall<Name extends string = string> = ApiCall<Name> & { member: Member }

function operation(
  method: Method,
  path: string,
  effect: 'money' | 'other',
  resolve: (call: ApiCall, account: string | undefined) => object | Response,
): Route {
  async function answer(call: Call): Promise<Response> {
    const { world, request } = call
    const session = sessionOf(world, request)
    const account = session?.account
    if (isOn(world, 'slow', account)) await new Promise((done) => setTimeout(done, SLOW_MS))
    const down = outage(world, account)
    if (down) return down

    const listed: ApiCall['listed'] = (rows) => (isOn(world, 'empty-lists', account) ? [] : rows)
    const reply = resolve({ ...call, listed }, account)
    if (reply instanceof Response) return reply

    const body = { status: 'success', code: 200, message: '', ...reply }
    if (effect === 'money' && isOn(world, 'lost-reply', account)) return cutOff(body)
    const token = session && rotateIfDue(world, session)
    return Response.json(body, { headers: token ? { Authorization: `Bearer ${token}` } : {} })
  }
  return { method, path, answer }
}

/** Answers an operation that needs no sign-in. Its fields and reply are typed by the contract. */
export function forAnyone<M extends Method, P extends PathFor<M>>(
  method: M,
  path: P,
  resolve: (call: ApiCall<FieldOf<paths[P][M]>>) => ReplyOf<paths[P][M]>,
): Route {
  return operation(method, path, 'other', resolve)
}

function signedIn(effect: 'money' | 'other') {
  return <M extends Method, P extends PathFor<M>>(
    method: M,
    path: P,
    resolve: (call: MemberCall<FieldOf<paths[P][M]>>) => ReplyOf<paths[P][M]>,
  ): Route =>
    operation(method, path, effect, (call, account) => {
      const { world, fields } = call
      if (isOn(world, 'forced-offline', account)) return signedOut({ forced: true })
      if (!account || isOn(world, 'expired', account)) return signedOut({ forced: false })

      const member = memberNamed(world, account)
      if (fields.has('member_id') && fields.text('member_id') !== String(member.id))
        throw new Refusal('not-yours')
      if (effect === 'money' && member.isDemo) throw new Refusal('demo-account')
      return resolve({ ...call, member })
    })
}

/** Answers an operation for the signed-in member, and refuses another member's `member_id`. */
export const forMember = signedIn('other')

/** As `forMember`, for `x-effect: money`: demo accounts are refused, and the reply can be lost. */
export const forMoney = signedIn('money')

/** Refuses a call whose `name` is not the signed-in member's account. */
export function requireOwnName({ fields, member }: MemberCall<'name'>): void {
  if ((fields.optional('name') ?? member.account) !== member.account) throw new Refusal('not-yours')
}
