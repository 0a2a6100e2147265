import { loose, type Reader, reader } from './reader.js'

/** One of a fixed set of wire words, as its plain name. Any other counts as missing. */
export function translated<const Name extends string>(
  names: Readonly<Record<string, Name>>,
): Reader<Name | undefined, string | number | null | undefined> {
  return loose(
    reader<Name, string | number>('a known name', (input) =>
      Object.hasOwn(names, String(input)) ? names[String(input)] : undefined,
    ),
  )
}
