import { bomb, gamepad, joystick, pegs, potion, robot, shield, sweet } from './motifs/arcade.js'
import {
  balls,
  bingoCard,
  cage,
  clover,
  drum,
  horseshoe,
  tickets,
  wingedBall,
} from './motifs/draw.js'
import { balloon, climb, jet, rocket, saucer } from './motifs/flight.js'
import { clownfish, octopus, puffer, scallop, shark } from './motifs/sea.js'
import { bell, cherries, jaguar, melon, pyramid, reels, seven, toucan } from './motifs/slot.js'
import { basketball, football, racket, shirt } from './motifs/sports.js'
import {
  cardTable,
  chips,
  croupier,
  dice,
  fan,
  hand,
  highRoller,
  microphone,
  queenOfHearts,
  roulette,
  showWheel,
  spade,
} from './motifs/table.js'
import { chest, crown, gem, trophy } from './motifs/treasure.js'
import type { Material } from './paints.js'

/** Draws a subject about 160 across, round the origin. The seed picks any number that it shows. */
type Motif = (accent: Material, seed: number) => string

/** A palette and the subjects drawn in it. */
export interface Theme {
  /** The backdrop's range on the colour wheel, in degrees. */
  hues: readonly [from: number, to: number]
  /** Colours for the subject that stand out from those hues. */
  accents: readonly [Material, ...Material[]]
  motifs: readonly [Motif, ...Motif[]]
}

/** Each category's palette and subjects. */
export const tileThemes = {
  arcade: {
    hues: [275, 350],
    accents: ['teal', 'blue', 'green'],
    motifs: [joystick, bomb, pegs, sweet],
  },
  bingo: {
    hues: [205, 320],
    accents: ['green', 'orange', 'teal'],
    motifs: [bingoCard, balls, cage, wingedBall],
  },
  card: {
    hues: [140, 215],
    accents: ['red', 'violet', 'orange'],
    motifs: [fan, spade, hand, queenOfHearts],
  },
  casino: {
    hues: [310, 375],
    accents: ['blue', 'green', 'teal'],
    motifs: [roulette, dice, chips, highRoller],
  },
  crash: {
    hues: [215, 285],
    accents: ['red', 'orange', 'pink'],
    motifs: [rocket, jet, balloon, saucer, climb],
  },
  fish: {
    hues: [170, 220],
    accents: ['pink', 'violet', 'red'],
    motifs: [clownfish, octopus, shark, puffer, scallop],
  },
  live: {
    hues: [230, 315],
    accents: ['red', 'teal', 'pink'],
    motifs: [croupier, showWheel, cardTable, microphone],
  },
  lottery: {
    hues: [335, 385],
    accents: ['violet', 'blue', 'teal'],
    motifs: [tickets, clover, drum, horseshoe, balls],
  },
  slot: {
    hues: [160, 375],
    accents: ['red', 'blue', 'green', 'pink'],
    motifs: [reels, jaguar, cherries, crown, gem, toucan, seven, chest, melon, bell, pyramid],
  },
  sports: {
    hues: [120, 205],
    accents: ['red', 'orange', 'violet'],
    motifs: [football, trophy, basketball, shirt, racket],
  },
  'video-game': {
    hues: [195, 275],
    accents: ['pink', 'green', 'orange'],
    motifs: [gamepad, shield, robot, potion],
  },
} as const satisfies Record<string, Theme>
