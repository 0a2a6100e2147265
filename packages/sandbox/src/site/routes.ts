import { pictureUrl } from '../pages/pictures.js'
import type { Translated } from '../server/language.js'
import { forAnyone } from '../server/operation.js'
import type { Call, Route } from '../server/route.js'
import type { Wire } from '../state/wire.js'

const LANGUAGES = { pt: 'Português', en: 'English', zh_cn: '简体中文' }

const SOCIAL_NETWORKS = ['Instagram', 'Telegram', 'YouTube']

const RISK_WARNING: Translated = {
  pt: 'Apostar pode causar dependência e perdas financeiras. Jogue com responsabilidade.',
  en: 'Gambling can be addictive and can cost you money. Play responsibly.',
  zh: '博彩可能成瘾并造成经济损失，请理性游戏。',
}

function languages(call: Call<never>): Wire['Language'][] {
  return Object.entries(LANGUAGES).map(([code, name]) => ({
    language_code: code,
    language_name: name,
    language_flag_link: pictureUrl(call, 'flag', code),
  }))
}

/** Languages, the site's look, and its links. */
export const siteRoutes: Route[] = [
  forAnyone('get', '/api/language/getList', (call) =>
    call.fields.has('sitename')
      ? { data: { supported_language: languages(call) } }
      : { languageList: languages(call) },
  ),

  forAnyone('get', '/api/dynamicwebs/getdata', (call) => ({
    data: {
      sitename: call.fields.optional('sitename') ?? 'Sandbox',
      logo: pictureUrl(call, 'site', 'logo'),
      background_image: pictureUrl(call, 'site', 'background'),
      background_video: null,
      live_stream_url: null,
      supported_language: languages(call),
      help_link: 'https://example.org/help',
      risk_warning: RISK_WARNING[call.language],
      password_reset: 1,
    },
  })),

  forAnyone('get', '/api/socialmedialinks/get', ({ listed }) => ({
    data: listed(SOCIAL_NETWORKS).map((name) => {
      const platform = name.toLowerCase()
      return { platform, name, link: `https://example.com/${platform}` }
    }),
  })),
]
