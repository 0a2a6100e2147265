import type { InitialLimit, LimitKind, LimitPeriod } from '@casino/sdk'
import * as z from 'zod/mini'
import { amountRule, minutesRule } from '../forms/field-rules.js'
import { type Rule, textRule } from '../forms/rule.js'

/** What a limit can cap. */
export const limitKinds: readonly LimitKind[] = ['deposit', 'loss', 'time']

/** The periods of a deposit or loss limit. A time limit is always by day. */
export const limitPeriods: readonly LimitPeriod[] = ['day', 'week', 'month']

/** The limit form's fields. `value` is an amount, or minutes for a time limit. */
export type LimitValues = Record<'kind' | 'period' | 'value', string>

/** Options of `limitSchema`. */
export type LimitSchemaOptions = {
  /** The chosen kind, which decides how `value` is read. */
  kind: string
  language?: string
}

/** The rules of a limit. It gives the parameters of `setLimit`. */
export function limitSchema({
  kind,
  language,
}: LimitSchemaOptions): Rule<InitialLimit, LimitValues> {
  const known = limitKinds.find((name) => name === kind)
  const fields = z.object({
    kind: textRule((_, refuse) => known ?? refuse('rule.limit-kind.required')),
    period: textRule((text, refuse) => {
      const period = known === 'time' ? 'day' : limitPeriods.find((name) => name === text)
      return period ?? refuse('rule.limit-period.required')
    }),
    value: known === 'time' ? minutesRule() : amountRule({ language }),
  })
  return z.pipe(
    fields,
    z.transform(
      ({ kind, period, value }): InitialLimit =>
        kind === 'time' ? { kind, minutes: value } : { kind, period, amount: value },
    ),
  )
}
