'use client'

import { useCallback } from 'react'
import * as z from 'zod/mini'
import { agencyMessages } from '../agency/messages.js'
import { protectionMessages } from '../protection/messages.js'
import type { Messages } from '../text/translate.js'
import { useTranslate } from '../text/use-translate.js'
import type { Rule } from './rule.js'
import { ruleMessages } from './rule-messages.js'

const messages = (): Messages => ({
  ...ruleMessages,
  ...agencyMessages,
  ...protectionMessages,
})
const defaults = /* @__PURE__ */ messages()

/**
 * For other form libraries, which drop an issue's `params`. Gives a function that wraps a zod
 * schema, so that each issue's `message` is finished text in the player's language.
 */
export function useTranslateSchema(): <Value, Input>(
  schema: z.core.$ZodType<Value, Input>,
) => Rule<Value, Input> {
  const t = useTranslate(defaults)
  return useCallback(
    <Value, Input>(schema: z.core.$ZodType<Value, Input>) =>
      z.transform((input: Input, context): Value => {
        const result = z.safeParse(schema, input)
        if (result.success) return result.data
        for (const issue of result.error.issues) {
          const message = t(issue.message, issue.code === 'custom' ? issue.params : {})
          context.issues.push({ code: 'custom', path: issue.path, message, input: undefined })
        }
        return z.NEVER
      }),
    [t],
  )
}
