import * as z from 'zod/mini'
import { languages } from '../src/brand/choices.js'
import { unknownName } from './unknown-name.js'

type Shape = Record<string, z.ZodMiniType>
type Strict<Keys extends Shape> = z.ZodMiniObject<Keys, z.core.$strict>

/** An object that refuses other keys. Its message has a line for each of them. */
export function strict<Keys extends Shape>(shape: Keys): Strict<Keys> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknownName(key, Object.keys(shape))).join('\n')
        : 'must be an object',
  })
}

/** An object that may be left out, because all of its keys may. */
export function group<Keys extends Shape>(shape: Keys): z.ZodMiniType<z.output<Strict<Keys>>> {
  return z.prefault<z.ZodMiniType<z.output<Strict<Keys>>>>(strict(shape), {})
}

/** An object with some of these keys, each with a value of the same kind. */
export function keyed<Key extends string, Value>(
  keys: readonly Key[],
  value: z.ZodMiniType<Value>,
): z.ZodMiniType<Record<string, Value>> {
  const shape = Object.fromEntries(keys.map((key) => [key, z.optional(value)]))
  return z.pipe(
    group(shape),
    z.transform((given) => {
      const defined: Record<string, Value> = {}
      for (const [key, item] of Object.entries(given)) if (item !== undefined) defined[key] = item
      return defined
    }),
  )
}

/** One text for all languages, or one for each of some. */
export function localText(
  text: z.ZodMiniType<string>,
): z.ZodMiniType<string | Record<string, string>> {
  const byLanguage = keyed(languages, text).check(
    z.refine((texts) => Object.keys(texts).length > 0, 'must not be empty'),
  )
  // A union would report only that neither form fits, and not what is wrong with the one meant.
  return z.transform((given, { issues }) => {
    const rule: z.ZodMiniType<string | Record<string, string>> =
      typeof given === 'object' ? byLanguage : text
    const { data = '', error } = rule.safeParse(given, { reportInput: true })
    for (const { path, message, input, ...issue } of error?.issues ?? []) {
      const keys = issue.code === 'unrecognized_keys' && { code: issue.code, keys: issue.keys }
      issues.push(
        keys
          ? { ...keys, path, message, input: Object(input) }
          : { code: 'custom', path, message, input },
      )
    }
    return data
  })
}
