import type { Route } from '../server/route.js'

const SCRIPT = `
const AUTOPLAY_GAP_MS = 1000
const part = (id, page = document) => page.getElementById(id)
const tell = (name) => parent.postMessage({ type: 'casino:' + name }, '*')
const chosen = () => new URLSearchParams(new FormData(part('round')))
let isBusy = false
let isPaused = false
let isAuto = false
let timer
let requests = 0

function update() {
  clearTimeout(timer)
  if (!part('round')) return
  part('play').setAttribute('aria-disabled', isBusy || isPaused)
  part('autoplay').setAttribute('aria-pressed', isAuto)
  part('paused').hidden = !isPaused
  if (isAuto && !isBusy && !isPaused) timer = setTimeout(play, AUTOPLAY_GAP_MS)
}

// The server draws every state. Fetching it, rather than going there, adds nothing to the history.
async function load(address, options) {
  const request = ++requests
  const response = await fetch(address, options)
  if (!response.ok && response.status !== 404) throw new Error('HTTP ' + response.status)
  const page = new DOMParser().parseFromString(await response.text(), 'text/html')
  if (request !== requests) return
  if (!part('round', page)) return document.querySelector('main').replaceWith(page.querySelector('main'))
  part('balance').textContent = part('balance', page).textContent
  part('deposit').className = part('deposit', page).className
  return { page, url: response.url }
}

function say({ className, textContent }) {
  Object.assign(part('result'), { className, textContent })
  if (className.includes('refused')) isAuto = false
}

function showRound({ page, url }) {
  document.querySelector('.die').replaceWith(page.querySelector('.die'))
  say(part('result', page))
  // So that a reload keeps the stake and the result. Some browsers forbid it in a sandboxed frame.
  try { history.replaceState(null, '', url) } catch {}
}

async function play() {
  if (isBusy || isPaused) return
  isBusy = true
  update()
  tell('busy')
  try {
    const round = await load(part('round').action, { method: 'POST', body: chosen() })
    if (round) showRound(round)
  } catch {
    say({ className: 'result refused', textContent: part('round').dataset.offline })
  }
  isBusy = false
  update()
  tell('balance')
  tell('idle')
}

// A round's result stays, but a refusal may no longer hold.
async function refresh() {
  const table = await load(part('round').action + '&' + chosen())
  if (table && part('result').className.includes('refused')) say(part('result', table.page))
}

addEventListener('submit', (event) => {
  event.preventDefault()
  play()
})

addEventListener('click', ({ target: { id } }) => {
  if (id === 'home') tell('exit')
  if (id === 'deposit') tell('cashier')
  if (id !== 'autoplay') return
  isAuto = !isAuto
  update()
  if (isAuto) play()
})

addEventListener('message', ({ source, data }) => {
  if (source !== parent || !part('round')) return
  if (data?.type === 'casino:refresh' && !isBusy) refresh().catch(() => {})
  if (data?.type !== 'casino:pause' && data?.type !== 'casino:resume') return
  isPaused = data.type === 'casino:pause'
  update()
})

addEventListener('DOMContentLoaded', () => {
  part('controls').hidden = false
  part('home').hidden = part('deposit').hidden = parent === window
  tell('ready')
})
`

/** Where the demo game's script is served. */
export const scriptPath = '/__sandbox/game.js'

/** The demo game's script: it plays without leaving the page, and talks with the page round it. */
export const scriptRoute: Route = {
  method: 'get',
  path: scriptPath,
  answer: () =>
    new Response(SCRIPT, { headers: { 'Content-Type': 'text/javascript; charset=utf-8' } }),
}
