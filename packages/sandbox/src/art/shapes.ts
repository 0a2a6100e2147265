import { type Material, paints, shadeOf } from './paints.js'

/** A CSS colour, or the id of a gradient (ids are plain words, such as `gold`). */
type Paint = string

function paint(value: Paint): string {
  return /^(?!none$)[a-z]+$/.test(value) ? `url(#${value})` : value
}

function short(value: number): number {
  return Math.round(value * 100) / 100
}

function centre(x: number, y: number): string {
  return (x ? ` cx="${short(x)}"` : '') + (y ? ` cy="${short(y)}"` : '')
}

/** A whole SVG document, which defines only those shared fills that its parts use. */
export function svg(width: number, height: number, ...parts: string[]): string {
  const body = parts.join('')
  const used = [...paints].filter(([id]) => body.includes(`url(#${id})`)).map(([, text]) => text)
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">${used.join('')}${body}</svg>`
}

/** A filled outline. */
export function path(d: string, fill: Paint): string {
  return `<path d="${d}" fill="${paint(fill)}"/>`
}

/** A stroked outline, filled if asked. */
export function line(d: string, stroke: Paint, width: number, fill?: Paint): string {
  return `<path d="${d}" stroke="${paint(stroke)}" stroke-width="${width}"${fill ? ` fill="${paint(fill)}"` : ''}/>`
}

/** An outline with thickness: its shaded side shows underneath. */
export function solid(d: string, material: Material): string {
  return `<path d="${d}" fill="${shadeOf(material)}" transform="translate(2 6)"/>${path(d, material)}`
}

/** A filled circle. */
export function circle(x: number, y: number, radius: number, fill: Paint): string {
  return `<circle${centre(x, y)} r="${radius}" fill="${paint(fill)}"/>`
}

/** A filled ellipse. */
export function oval(x: number, y: number, rx: number, ry: number, fill: Paint): string {
  return `<ellipse${centre(x, y)} rx="${rx}" ry="${ry}" fill="${paint(fill)}"/>`
}

/** A rounded rectangle, given by its centre. */
export function box(
  x: number,
  y: number,
  w: number,
  h: number,
  radius: number,
  fill: Paint,
): string {
  return `<rect x="${x - w / 2}" y="${y - h / 2}" width="${w}" height="${h}" rx="${radius}" fill="${paint(fill)}"/>`
}

/** A band round the origin; with `dashes`, that many equal blocks. One element makes a whole wheel. */
export function ring(
  radius: number,
  stroke: Paint,
  width: number,
  dashes = 0,
  share = 0.5,
): string {
  const step = (2 * Math.PI * radius) / dashes
  const ends = share > 0 ? ' stroke-linecap="butt"' : ''
  const dashed = dashes
    ? ` stroke-dasharray="${short(step * share)} ${short(step * (1 - share))}"${ends}`
    : ''
  return `<circle r="${radius}" stroke="${paint(stroke)}" stroke-width="${width}"${dashed}/>`
}

/** Where a drawing's origin goes, then its scale and its turn in degrees. */
export type Spot = readonly [x: number, y: number, scale?: number, turn?: number]

function transform([x, y, scale = 1, turn = 0]: Spot): string {
  const steps = [
    x || y ? `translate(${short(x)} ${short(y)})` : '',
    turn ? `rotate(${short(turn)})` : '',
    scale === 1 ? '' : `scale(${short(scale)})`,
  ].join('')
  return steps && ` transform="${steps}"`
}

/** Puts a drawing at a spot. */
export function place(spot: Spot, ...parts: string[]): string {
  return `<g${transform(spot)}>${parts.join('')}</g>`
}

/** Puts a drawing at several spots while writing it once. `id` must be unique in the picture. */
export function repeat(id: string, spots: readonly Spot[], ...parts: string[]): string {
  const uses = spots.map((spot) => `<use href="#${id}"${transform(spot)}/>`)
  return `<defs><g id="${id}">${parts.join('')}</g></defs>${uses.join('')}`
}

/** A drawing and its reflection in the vertical axis. `id` must be unique in the picture. */
export function mirror(id: string, ...parts: string[]): string {
  return `<g id="${id}">${parts.join('')}</g><use href="#${id}" transform="scale(-1 1)"/>`
}

/** Path data for round dots, to be stroked at the dots' diameter. */
export function dots(...points: readonly (readonly [number, number])[]): string {
  return points.map(([x, y]) => `M${x} ${y}h0`).join('')
}
