import { circle, line, path, place, ring } from './shapes.js'

const veil = '#ffffff1c'

/** Patterns that sit behind a tile's subject, drawn round its centre. */
export const backdrops = [
  () => ring(90, veil, 180, 12),
  () => [92, 124, 156].map((radius) => ring(radius, veil, 15)).join(''),
  () => line('M-150 40 40-150M-130 130 130-130M-40 150 150-40', veil, 34),
  () => ring(102, '#fff6', 6, 28, 0) + ring(124, '#fff3', 9, 28, 0) + ring(148, veil, 13, 28, 0),
  () =>
    path('M-130 30Q-60-10 0 40t130-10v110h-260', veil) +
    path('M-130 80Q-50 40 10 84t120-10v70h-260', '#0002'),
  () => place([0, 0, 1, 45], line('M-76-76H76V76H-76ZM-104-104h208v208h-208Z', veil, 12)),
  () =>
    circle(-88, -78, 52, veil) +
    circle(98, 62, 64, veil) +
    circle(84, -92, 20, veil) +
    circle(-92, 84, 26, veil),
] as const
