import { playRound } from '../games/rounds.js'
import { formatMoney, type Language } from '../server/language.js'
import { Refusal } from '../server/refusal.js'
import type { Route } from '../server/route.js'
import type { Bet } from '../wallet/ledger.js'
import { type Html, html } from './html.js'
import { expiredPage, page, seeOther } from './layout.js'
import { WORDS } from './words.js'

const path = '/__sandbox/game/{ticket}'

const STAKES = [1_00, 5_00, 10_00, 50_00]

const EXCUSES = [
  [/^insufficient/, 'noFunds'],
  [/^loss-limit/, 'lossLimit'],
  [/^time-limit/, 'timeLimit'],
  [/^(paused|self-excluded)/, 'onBreak'],
] as const

// The cells of a 3 × 3 grid that hold a pip, for each face.
const PIPS = ['4', '26', '246', '0268', '02468', '023568']

function die(roll: number): Html {
  const pips = [...(PIPS[roll - 1] ?? '')].map(Number).map((cell) => {
    const [x, y] = [cell % 3, Math.floor(cell / 3)].map((step) => 26 + step * 22)
    return html`<circle cx="${x}" cy="${y}" r="8"/>`
  })
  return html`<svg class="die" viewBox="0 0 96 96" aria-hidden="true"><rect width="96" height="96" rx="20"/>${pips}</svg>`
}

function result(language: Language, bet: Bet | undefined, refusal: string | undefined): Html {
  const words = WORDS[language]
  if (refusal) {
    const excuse = EXCUSES.find(([pattern]) => pattern.test(refusal))?.[1] ?? 'refused'
    return html`<p id="result" role="alert" class="result refused">${words[excuse]}</p>`
  }
  if (!bet) return html`<p id="result" role="status" class="result">${words.ready}</p>`
  const outcome = bet.payout > 0 ? 'won' : 'lost'
  const text = words[outcome](bet.roll, formatMoney(language, bet.payout || bet.stake))
  return html`<p id="result" role="status" class="result ${outcome}">${text}</p>`
}

/** The page behind `game_url`: plain forms, so it needs no script, cookie or token. */
export const demoGameRoutes: Route[] = [
  {
    method: 'get',
    path,
    answer({ world, fields, language }) {
      const table = world.tables.get(fields.text('ticket'))
      if (!table) return expiredPage(language)
      const { member, game } = table
      const words = WORDS[language]
      const round = fields.optional('round')
      const bet = member.bets.findLast(({ orderNumber }) => orderNumber === round)
      const chosen = STAKES.find((stake) => String(stake) === fields.optional('stake')) ?? STAKES[0]
      const stakes = STAKES.map(
        (stake) =>
          html`<label><input type="radio" name="stake" value="${stake}"${stake === chosen && ' checked'}>${formatMoney(language, stake).replace(/[.,]00$/, '')}</label>`,
      )
      const content = html`<div class="panel game">
<div class="title">
  <img src="/__sandbox/pictures/game/${game.id}.svg" alt="" width="48" height="48">
  <h1>${game.name}</h1>
  <dl><dt>${words.balance}</dt><dd>${formatMoney(language, member.balance)}</dd></dl>
</div>
<div class="felt">${die(bet?.roll ?? 5)}${result(language, bet, fields.optional('refusal'))}</div>
<form method="post" action="?lang=${language}">
  <fieldset><legend>${words.stake}</legend>${stakes}</fieldset>
  <button id="play" aria-describedby="result">${words.play}</button>
</form>
<p class="odds">${words.odds(game.rtp / 50, game.rtp)}</p>
</div>`
      return page(language, game.name, content)
    },
  },
  {
    method: 'post',
    path,
    answer({ world, fields, language }) {
      const ticket = fields.text('ticket')
      const table = world.tables.get(ticket)
      if (!table) return expiredPage(language)
      const stake = fields.integer('stake')
      const back = `${path.replace('{ticket}', ticket)}?lang=${language}&stake=${stake}`
      // The fragment puts focus back on the button. A sandboxed frame may not use `autofocus`.
      try {
        const { orderNumber } = playRound(world, table.member, { game: table.game, stake })
        return seeOther(`${back}&round=${orderNumber}#play`)
      } catch (error) {
        if (error instanceof Refusal) return seeOther(`${back}&refusal=${error.reason}#play`)
        throw error
      }
    },
  },
]
