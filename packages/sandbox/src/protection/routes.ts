import { forChange, forMember, type MemberCall } from '../server/operation.js'
import type { Route } from '../server/route.js'
import type { Member } from '../state/member.js'
import type { Limit } from '../state/protection.js'
import type { Wire } from '../state/wire.js'
import { DAY, endOf, isoTime, wallTime } from '../world/calendar.js'
import { decimal, reais } from '../world/money.js'
import type { World } from '../world/world.js'
import { breakOf, failDepositsOverLimit, takeBreak } from './guards.js'
import { changeLimit, limitsOf, readLimit, readScope, usedOf } from './limits.js'

function toWire(world: World, member: Member, limit: Limit): Wire['Limit'] {
  const { kind, period, value, pending } = limit
  const used = usedOf(world, member, limit)
  const left = Math.max(0, value - used)
  const size = (figure?: number): { minutes?: number; money?: string } =>
    figure === undefined ? {} : kind === 'time' ? { minutes: figure } : { money: decimal(figure) }
  return {
    kind,
    period,
    ...size(value),
    ...(kind === 'time'
      ? { used_minutes: used, remaining_minutes: left }
      : { used_money: reais(used), remaining_money: decimal(left) }),
    resets_at: wallTime(endOf(period, world.now())),
    pending: pending && { ...size(pending.value), effective_at: isoTime(pending.from) },
  }
}

function standing({ world, member }: MemberCall<never>): { data: Wire['Protection'] } {
  const current = breakOf(world, member)
  return {
    data: {
      limits: limitsOf(world, member).map((limit) => toWire(world, member, limit)),
      restriction: current && {
        type: current.kind === 'paused' ? 'pause' : 'exclusion',
        started_at: isoTime(current.since),
        ends_at: Number.isFinite(current.until) ? isoTime(current.until) : undefined,
      },
    },
  }
}

/** Limits, pauses and self-exclusion. */
export const protectionRoutes: Route[] = [
  forMember('get', '/api/protection', standing),

  forChange('post', '/api/protection/limit/set', (call) => {
    changeLimit(call.world, call.member, readLimit(call.fields))
    failDepositsOverLimit(call.world, call.member)
    return standing(call)
  }),

  forChange('post', '/api/protection/limit/remove', (call) => {
    changeLimit(call.world, call.member, readScope(call.fields))
    return standing(call)
  }),

  forChange('post', '/api/protection/pause', (call) => {
    takeBreak(call.world, call.member, 'paused', call.fields.integer('days', 1, 42) * DAY)
    return standing(call)
  }),

  forChange('post', '/api/protection/exclude', (call) => {
    const { world, member, fields } = call
    const days = fields.has('days') ? fields.integer('days', 1, 36_500) : Number.POSITIVE_INFINITY
    takeBreak(world, member, 'self-excluded', days * DAY)
    return standing(call)
  }),
]
