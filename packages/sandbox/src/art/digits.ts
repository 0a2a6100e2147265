const outlines = [
  'M0-10C-8-10-8 10 0 10S8-10 0-10',
  'M-4-6l5-4v20',
  'M-6-5c1-7 12-7 11 0C5-1-2 4-6 10H6',
  'M-5-8C3-14 10-2-1-1 11-1 5 15-6 8',
  'M3 10v-20L-7 5H7',
  'M5-10h-9l-1 9C9-7 9 15-6 9',
  'M4-10C-9-10-9 10 0 10 8 10 8-2 0-2q-4 0-6 4',
  'M-6-10H6L-2 10',
  'M0-1C-7-2-7-10 0-10S7-2 0-1C-8 0-8 10 0 10S8 0 0-1',
  'M-4 10C9 10 9-10 0-10-8-10-8 2 0 2q4 0 6-4',
]

/** Path data for a digit, 20 high and centred on the origin: strokes need no font. */
export function digit(character: string | number): string {
  const outline = /^\d$/.test(String(character)) ? outlines[Number(character)] : undefined
  if (!outline) throw new RangeError(`Only the digits 0 to 9 can be drawn, not "${character}".`)
  return outline
}
