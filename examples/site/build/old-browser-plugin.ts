import type { Plugin } from 'vite'
import type { Language } from '../src/brand/choices.js'
import type { Brand } from '../src/brand/config.js'
import { minimumBrowsers } from './minimum-browsers.js'

const SCRIPT_NAME = 'old-browser.js'

// ES5, and a file, because the policy allows no inline script. It asks for the newest things that
// the site can't do without, not for a version: many browsers don't tell theirs truly.
const SCRIPT = `if(!(window.CSSLayerBlockRule&&window.HTMLDialogElement&&Object.hasOwn&&[].at&&[].findLast)){
document.getElementById('root').style.display='none'
document.getElementById('old-browser').removeAttribute('hidden')}`

// They are not among the site's messages, which need the script that such a browser can't run.
const TEXTS: Record<Language, string> = {
  'pt-BR': 'Este navegador é antigo demais para o site. Atualize-o ou use outro, a partir de:',
  en: 'This browser is too old for the site. Update it, or use another. The minimum is:',
  'zh-CN': '此浏览器版本过旧，无法打开本网站。请更新或更换浏览器。最低版本：',
  vi: 'Trình duyệt này quá cũ. Hãy cập nhật hoặc dùng trình duyệt khác. Phiên bản tối thiểu:',
  id: 'Browser ini terlalu lama untuk situs ini. Perbarui atau gunakan yang lain. Versi minimum:',
  ms: 'Pelayar ini terlalu lama untuk laman ini. Kemas kini atau guna yang lain. Versi minimum:',
  th: 'เบราว์เซอร์นี้เก่าเกินไป โปรดอัปเดตหรือใช้เบราว์เซอร์อื่น เวอร์ชันขั้นต่ำ:',
  tr: 'Bu tarayıcı site için çok eski. Güncelleyin veya başka bir tarayıcı kullanın. En düşük sürüm:',
}

/** Gives a browser that can't run the site a plain message, in place of a blank page. */
export function oldBrowserPlugin({ defaultLanguage, languages }: Brand): Plugin {
  const { chrome, safari, firefox } = minimumBrowsers
  const versions = `Chrome ${chrome}, Safari ${safari}, Firefox ${firefox}`
  const paragraphs = [
    ...new Set([defaultLanguage, ...languages.filter((tag) => tag === 'en')]),
  ].map((language) => `<p lang="${language}">${TEXTS[language]} ${versions}.</p>`)
  let script = ''
  return {
    name: 'casino:old-browser',
    apply: 'build',
    buildStart() {
      script = this.emitFile({ type: 'asset', name: SCRIPT_NAME, source: SCRIPT })
    },
    generateBundle: {
      order: 'pre',
      handler() {
        script = `/${this.getFileName(script)}`
      },
    },
    transformIndexHtml: () => [
      {
        // A quotation has margins even where the stylesheet is not understood.
        tag: 'blockquote',
        attrs: { id: 'old-browser', hidden: true },
        children: paragraphs.join(''),
        injectTo: 'body',
      },
      { tag: 'script', attrs: { src: script, defer: true }, injectTo: 'body' },
    ],
  }
}
