/** Each material's lit, plain and shaded colour. All pictures share one light, from the top left. */
const materials = {
  gold: ['#fff6bf', '#fc3', '#e07b00'],
  red: ['#ff9a8f', '#f5283f', '#a00a33'],
  orange: ['#ffd37a', '#ff8a1f', '#d93d0b'],
  green: ['#b6f77a', '#22c05c', '#087347'],
  teal: ['#b5fff3', '#1fd1c4', '#087c96'],
  blue: ['#a8e4ff', '#2f8fff', '#1d3bc2'],
  violet: ['#e5bdff', '#a24dff', '#5417bd'],
  pink: ['#ffc9e8', '#ff52a8', '#bd1278'],
  pearl: ['#fff', '#f6f4ff', '#b9bbe0'],
  wood: ['#dd9655', '#a35524', '#5e2812'],
  onyx: ['#5d5a8a', '#282547', '#100e24'],
} as const

/** The name of a glossy fill. */
export type Material = keyof typeof materials

/** The darkest colour in the pictures, for eyes, pips and print. */
export const ink = '#1b1238'

/** A material's colour in shade, for the side of a solid shape. */
export function shadeOf(material: Material): string {
  return materials[material][2]
}

/** Evenly spaced gradient stops. */
export function stops(colors: readonly string[]): string {
  return colors
    .map((color, index) => {
      const offset = index === 0 ? '' : ` offset="${index / (colors.length - 1)}"`
      return `<stop${offset} stop-color="${color}"/>`
    })
    .join('')
}

/** A gradient that runs with the light, from the top left downwards. */
export function gradient(id: string, colors: readonly string[]): string {
  return `<linearGradient id="${id}" x2=".4" y2="1">${stops(colors)}</linearGradient>`
}

/** A round gradient that fades to nothing: light or shadow without the cost of a blur filter. */
export function halo(id: string, color: string, opacity: number): string {
  return `<radialGradient id="${id}"><stop stop-color="${color}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${color}" stop-opacity="0"/></radialGradient>`
}

/** The definition of every fill that a shape may name, by its id. */
export const paints: ReadonlyMap<string, string> = new Map([
  ...Object.entries(materials).map(([id, colors]) => [id, gradient(id, colors)] as const),
  ['light', halo('light', '#fff', 0.8)],
  ['shadow', halo('shadow', '#001', 0.55)],
])
