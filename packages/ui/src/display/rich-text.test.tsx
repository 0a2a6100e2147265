import { CasinoProvider } from '@casino/hooks'
import { createCasinoClient } from '@casino/sdk'
import { render, waitFor } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { RichText } from './rich-text.js'

const client = createCasinoClient({ baseUrl: 'https://api.test' })
const page = (html: string) => (
  <CasinoProvider client={client}>
    <RichText html={html} />
  </CasinoProvider>
)

async function shown(html: string) {
  const root = render(page(html)).container.firstElementChild
  await waitFor(() => expect(root?.getAttribute('data-state')).toBe('ready'), { timeout: 20_000 })
  return root?.innerHTML
}

test.each([
  ['<p>a<script>alert(1)</script><style>*{color:red}</style></p>', '<p>a</p>'],
  ['<p id="x" class="y" style="top:0" data-part="dialog" onclick="alert(1)">a</p>', '<p>a</p>'],
  ['<a href=" jav&#x09;ascript:alert(1)">a</a>', 'a'],
  ['<a href="data:text/html,x">a</a><a href="http://plain.test">b</a>', 'ab'],
  ['<a href="//other.test">a</a><a href="/\\other.test">b</a>', 'ab'],
  ['<img src="x" alt="a" onerror="alert(1)">', 'a'],
  ['<form action="https://other.test"><input name="password"><button>a</button></form>', 'a'],
  ['a<iframe src="https://other.test"></iframe><svg onload="alert(1)"><a>b</a></svg>', 'a'],
  ['a<base href="https://other.test"><meta http-equiv="refresh" content="0"><!-- b -->', 'a'],
  ['&lt;img src=x onerror=alert(1)&gt;', '&lt;img src=x onerror=alert(1)&gt;'],
])('disarms %s', async (html, safe) => {
  expect(await shown(html)).toBe(safe)
})

test.each([
  ['<h1>a</h1><ul><li><b>b</b><br>c</li></ul>', '<h3>a</h3><ul><li><b>b</b><br>c</li></ul>'],
  [
    '<a href="/game" target="_top">a</a>',
    'rel="noopener noreferrer" href="https://api.test/game">a',
  ],
  ['<a href="https://other.test">a</a>', 'rel="noopener noreferrer"'],
  ['<img src="/a.png" width="40" height="30">', 'width="40" height="30" loading="lazy"'],
  ['<img src="/storage/a.png">', 'src="https://api.test/storage/a.png"'],
  ['<table> <tr> <td colspan="2">a</td> </tr> </table>', '<tr><td colspan="2">a</td></tr>'],
])('keeps %s', async (html, kept) => {
  expect(await shown(html)).toContain(kept)
})

test('a server renders only the words, as text', () => {
  expect(renderToString(page('<p><b>a</b></p><img src=x onerror="alert(1)"'))).toContain(
    '<p>a</p><p>&lt;img src=x onerror=&quot;alert(1)&quot;</p>',
  )
})
