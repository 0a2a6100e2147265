import * as z from 'zod/mini'

/** A schema that turns what arrives as `Wire` into a plain `Value`. */
export type Reader<Value, Wire = unknown> = z.ZodMiniType<Value, Wire>

/** Makes a reader from a function that gives `undefined` for what it can't read. */
export function reader<Value, Wire>(
  expected: string,
  read: (input: unknown) => Value | undefined,
): Reader<Value, Wire> {
  return z.transform((input: Wire, context) => read(input) ?? refuse(context, expected))
}

/** Reports what should have stood at `path`. What did stand there is left out: it may be private. */
export function refuse(
  context: z.core.ParsePayload,
  expected: string,
  path: PropertyKey[] = [],
): never {
  context.issues.push({ code: 'custom', message: expected, path, input: undefined })
  return z.NEVER
}

/** Reads `input` inside another reader, and reports its issues under `path`. */
export function readWithin<Value>(
  context: z.core.ParsePayload,
  schema: Reader<Value>,
  input: unknown,
  path: readonly PropertyKey[] = [],
): Value {
  const result = z.safeParse(schema, input)
  if (result.success) return result.data
  const [issue] = result.error.issues
  return refuse(context, String(issue?.message), [...path, ...(issue?.path ?? [])])
}

/** A field that may be missing, null or empty, but is an error if it is there and unreadable. */
export function maybe<Value, Wire>(
  schema: Reader<Value, Wire>,
): Reader<Value | undefined, Wire | null | undefined> {
  return z.transform((input: Wire | null | undefined, context) =>
    isNothing(input) ? undefined : readWithin(context, schema, input),
  )
}

/** PHP writes an empty map as `[]`. */
function isNothing(input: unknown): boolean {
  return input == null || input === '' || (Array.isArray(input) && input.length === 0)
}

/** A field that nothing depends on: if it can't be read, it counts as missing. */
export function loose<Value, Wire>(
  schema: Reader<Value, Wire>,
): Reader<Value | undefined, Wire | null | undefined> {
  return z.transform((input: Wire | null | undefined) =>
    input == null ? undefined : z.safeParse(schema, input).data,
  )
}
