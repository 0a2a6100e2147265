import type { Route } from '../server/route.js'

const CSS = `
* { box-sizing: border-box; margin: 0 }
:root {
  --text: #f3f5fb; --muted: #b4bdd3; --line: #333c58; --accent: #ffc94d;
  color-scheme: dark; font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
body { display: grid; grid-template-rows: auto 1fr; min-height: 100vh; color: var(--text); background: #0d1120 }
header { padding: .375rem 1rem; background: #2c2510; color: #ffe3a0; font-size: .8125rem; text-align: center }
main { display: grid; grid-template-columns: minmax(0, 27rem); place-content: center; padding: .75rem }
h1 { font-size: 1.125rem; line-height: 1.2 }
p, dt, legend { color: var(--muted) }
a { padding: .625rem; color: var(--muted); text-underline-offset: .2em }
:focus-visible { outline: 2px solid var(--text); outline-offset: 2px }
form { display: grid; gap: .625rem }
button {
  min-height: 3rem; border: 1px solid transparent; border-radius: .75rem; cursor: pointer;
  background: var(--accent); color: #231a00; font: inherit; font-weight: 700;
}
button:hover { filter: brightness(1.08) }
button.quiet { border-color: #66719a; background: none; color: var(--text) }
dd { font-weight: 600; overflow-wrap: anywhere }
dl div { display: flex; justify-content: space-between; gap: 1rem; padding: .625rem 0; border-top: 1px solid var(--line) }
dl div:last-child { border-bottom: 1px solid var(--line) }
.panel {
  display: grid; gap: 1rem; padding: clamp(1rem, 4vw, 2rem); text-align: center;
  border: 1px solid var(--line); border-radius: 1.25rem; background: #171d33; box-shadow: 0 1.5rem 4rem #0007;
}
.amount { color: var(--text); font-size: 2.5rem; font-weight: 800; line-height: 1 }
.game { gap: .75rem; padding: clamp(.75rem, 3vw, 1.5rem) }
.title { display: flex; align-items: center; gap: .75rem; text-align: start }
.title img { border-radius: .625rem; object-fit: cover }
.title dl { flex: none; margin-inline-start: auto; text-align: end }
.title dt, legend, .odds { font-size: .8125rem }
.felt { display: grid; justify-items: center; gap: .75rem; padding: clamp(.75rem, 4vh, 2rem) .75rem; border-radius: 1rem; background: #0f4438 }
.die { width: clamp(3.5rem, 14vh, 7rem); fill: #171d33; rotate: -6deg }
.die rect { fill: #fffaf0 }
.controls:not([hidden]) { display: flex; gap: .375rem }
.controls button { flex: auto; min-height: 2.75rem; padding: 0 .375rem; font-size: .875rem }
button[aria-pressed="true"] { border-color: var(--accent); box-shadow: inset 0 0 0 2px var(--accent); color: var(--accent) }
button[aria-disabled="true"] { opacity: .7; cursor: default }
.result { color: var(--text); font-weight: 600 }
.won { color: #a5f3c4 }
.refused { color: #ffd3c9 }
fieldset { display: grid; grid-template-columns: repeat(4, 1fr); gap: .375rem; min-width: 0; padding: 0; border: 0 }
legend { margin-bottom: .25rem; padding: 0; text-align: start }
label { position: relative; display: grid; place-items: center; min-height: 2.75rem; border: 1px solid #66719a; border-radius: .75rem; font-weight: 600 }
input { position: absolute; inset: -1px; border-radius: inherit; appearance: none; width: calc(100% + 2px); height: calc(100% + 2px); cursor: pointer }
input:checked { border: 3px solid var(--accent) }
.caption { justify-items: start; min-height: 0; border: 0 }
textarea {
  width: 100%; padding: .75rem; border: 1px solid #66719a; border-radius: .75rem; resize: vertical;
  background: #0d1120; color: inherit; font: 1rem/1.35 ui-monospace, monospace; word-break: break-all;
}
nav { display: flex; flex-wrap: wrap; justify-content: center }
@media (prefers-reduced-motion: no-preference) {
  @supports selector(:has(*)) { .die:has(+ .won, + .lost) { animation: roll .35s ease-out } }
  @keyframes roll { from { rotate: -200deg; scale: .6 } }
}
`

/** Serves the pages' styles as a file, which a strict Content-Security-Policy allows. */
export const stylesheetRoute: Route = {
  method: 'get',
  path: '/__sandbox/page.css',
  answer: () => new Response(CSS, { headers: { 'Content-Type': 'text/css; charset=utf-8' } }),
}
