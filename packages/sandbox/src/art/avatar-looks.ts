import { circle, line, mirror, path, place, ring } from './shapes.js'

type Shades = readonly [lit: string, shaded: string]

/** What sets one portrait apart. Outlines are path data round the middle of the face. */
export interface Look {
  skin: Shades
  wall: Shades
  shirt: string
  hair: string
  front: string
  back?: string
  beard?: string
  lips?: string
  extra?: string
}

const skin = {
  fair: ['#ffe0c9', '#efb999'],
  olive: ['#f2c79e', '#d9a172'],
  tan: ['#dfa573', '#bf7f4e'],
  brown: ['#b97a4c', '#965a33'],
  deep: ['#8f5a39', '#6b3d24'],
} as const

const wall = {
  sun: ['#ffd966', '#f59324'],
  sea: ['#5eead4', '#0e94a8'],
  sky: ['#8fd0ff', '#4170ee'],
  iris: ['#c9b0ff', '#7c4be8'],
  rose: ['#ffb3c7', '#ec558c'],
  leaf: ['#b4ee8a', '#27a567'],
} as const

const hair = {
  black: '#1f1519',
  brown: '#4d2c1b',
  copper: '#a3461e',
  blond: '#c9963f',
  grey: '#a9a7b3',
}

const crop = 'M-23-3C-31-46 31-46 23-3L20-17Q18-23 12-23h-24q-6 0-8 6Z'
const quiff = 'M-23-3q-7-22 3-29C-14-46 14-44 25-38l-3 7q6 10 1 28l-4-17q-18 3-33-4-7 5-9 21'
const curls =
  'M-23-4a9 9 0 0 1-4-15 9 9 0 0 1 6-14 10 10 0 0 1 14-7 10 10 0 0 1 15 0 10 10 0 0 1 14 8 9 9 0 0 1 5 14 9 9 0 0 1-4 14l-4-15q-7 2-10-4-8 5-14 0-6 6-14 4Z'
const swept = 'M-25 2C-36-48 36-50 25 2Q22-16 10-24 0-12-21-10Z'
const parted = 'M-25 4C-35-50 35-50 25 4Q21-17 0-26-21-17-25 4'
const fringe = 'M-26 6C-34-50 34-50 26 6L20-15q-20-3-40 0Z'
const drawnBack = 'M-23-3C-32-47 32-47 23-3 20-32-20-32-23-3'
const long = 'M-28-14C-31 10-30 24-37 46H37C30 24 31 10 28-14 24-47-24-47-28-14'
const waves =
  'M-26-22q-12 14-7 26-11 12-3 22-6 16 12 20h48q18-4 12-20 8-10-3-22 5-12-7-26C16-44-16-44-26-22'
const bob = 'M-28-14q-7 28 0 40h56q7-12 0-40C24-47-24-47-28-14'
const bun = 'M0-29a12 11 0 1 1 .1 0'
const afro =
  'M-22 22a13 13 0 0 1-16-16 14 14 0 0 1-2-22 14 14 0 0 1 12-20 16 16 0 0 1 28-8 16 16 0 0 1 28 8 14 14 0 0 1 12 20 14 14 0 0 1-2 22 13 13 0 0 1-16 16'
const beard = 'M-23-2C-26 42 26 42 23-2Q20 12 11 10 0 6-11 10-20 12-23-2'
const goatee = 'M-11 11Q0 6 11 11 14 30 0 30T-11 11'

const glasses = mirror(
  'lens',
  line('M0-5h3m15-1 5-1M3-8h15v5q0 5-7 5T3-3Z', '#2a2140', 1.6, '#fff2'),
)
const hoops = mirror('hoop', place([24, 11], ring(5, '#ffcf40', 1.8)))
const pearls = mirror('stud', circle(24, 6, 2.4, '#fff'))
const braids = mirror('braid', line('M24-14q6 28 1 62M27-14q11 28 6 58', hair.black, 6))
const stubble = path(
  'M-23 0q0 14 7 21Q-8 28 0 28t16-7q7-7 7-21Q19 11 10 9H9q4 12-9 12T-9 9h-1Q-19 11-23 0',
  '#2a160f38',
)
const lips = '#b82a45'

/** Eight portraits of each gender. */
export const looks: Record<'male' | 'female', readonly [Look, ...Look[]]> = {
  male: [
    {
      skin: skin.tan,
      wall: wall.sea,
      shirt: '#ffd23f',
      hair: hair.black,
      front: quiff,
      extra: stubble,
    },
    { skin: skin.deep, wall: wall.sun, shirt: '#17706e', hair: hair.black, front: crop, beard },
    { skin: skin.fair, wall: wall.sky, shirt: '#232a56', hair: hair.copper, front: quiff, beard },
    {
      skin: skin.brown,
      wall: wall.iris,
      shirt: '#f7f4ee',
      hair: hair.black,
      front: curls,
      extra: stubble,
    },
    {
      skin: skin.olive,
      wall: wall.leaf,
      shirt: '#2d3350',
      hair: hair.black,
      front: swept,
      extra: glasses,
    },
    {
      skin: skin.tan,
      wall: wall.rose,
      shirt: '#28508f',
      hair: hair.grey,
      front: crop,
      beard,
      extra: glasses,
    },
    {
      skin: skin.deep,
      wall: wall.sky,
      shirt: '#f0683c',
      hair: hair.black,
      front: curls,
      beard: goatee,
    },
    { skin: skin.fair, wall: wall.sun, shirt: '#7a2748', hair: hair.brown, front: curls, beard },
  ],
  female: [
    {
      skin: skin.tan,
      wall: wall.rose,
      shirt: '#fff6e6',
      hair: hair.brown,
      front: swept,
      back: waves,
      lips,
      extra: hoops,
    },
    {
      skin: skin.deep,
      wall: wall.sun,
      shirt: '#0d8f86',
      hair: hair.black,
      front: drawnBack,
      back: afro,
      lips,
      extra: hoops,
    },
    {
      skin: skin.fair,
      wall: wall.sea,
      shirt: '#e24a63',
      hair: hair.blond,
      front: parted,
      back: long,
      lips,
    },
    {
      skin: skin.brown,
      wall: wall.iris,
      shirt: '#ffd23f',
      hair: hair.black,
      front: parted,
      lips,
      extra: braids,
    },
    {
      skin: skin.olive,
      wall: wall.sky,
      shirt: '#f7f4ee',
      hair: hair.black,
      front: fringe,
      back: bob,
      lips,
    },
    {
      skin: skin.fair,
      wall: wall.leaf,
      shirt: '#3b3a8f',
      hair: hair.copper,
      front: swept,
      back: waves,
      lips,
      extra: glasses,
    },
    {
      skin: skin.brown,
      wall: wall.rose,
      shirt: '#5b2d91',
      hair: hair.grey,
      front: drawnBack,
      back: bun,
      lips,
      extra: pearls,
    },
    {
      skin: skin.tan,
      wall: wall.sun,
      shirt: '#d63a3a',
      hair: hair.black,
      front: fringe,
      back: long,
      lips,
      extra: pearls,
    },
  ],
}
