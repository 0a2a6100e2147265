import { type Language, LOCALES } from '../server/language.js'
import { type Html, html } from './html.js'
import { WORDS } from './words.js'

/** A whole page, which says that the money is not real. */
export function page(language: Language, title: string, content: Html, status = 200): Response {
  const { markup } = html`<!doctype html>
<html lang="${LOCALES[language]}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="/__sandbox/pictures/prize/1.svg">
<link rel="stylesheet" href="/__sandbox/page.css">
</head>
<body>
<header>${WORDS[language].playMoney}</header>
<main>${content}</main>
</body>
</html>`
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': "default-src 'none'; style-src 'self'; img-src 'self' data:",
    'Cache-Control': 'no-store',
  }
  return new Response(markup, { status, headers })
}

/** The page behind a ticket that the sandbox doesn't know. */
export function expiredPage(language: Language): Response {
  const { expired, expiredHint } = WORDS[language]
  const content = html`<div class="panel"><h1>${expired}</h1><p>${expiredHint}</p></div>`
  return page(language, expired, content, 404)
}

/** Answers a form with a redirect, so that a reload doesn't send it again. */
export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { Location: location } })
}
