import type { BrandConfig } from '@casino/site/brand'
import { sampleLegal } from '../sample-legal.js'

export default {
  name: 'Brisa',
  description: 'Bingo, pescaria e jogos leves, no seu ritmo.',
  logo: 'assets/logo.svg',
  background: { image: 'assets/background.svg', video: 'assets/background.webm' },
  api: { site: 'brisa' },
  layout: { navigation: 'top', hero: 'split', tiles: 'portrait' },
  navigation: {
    main: ['home', 'games', 'promotions', 'vip', 'support'],
    bottom: ['home', 'games', 'promotions', 'profile'],
  },
  home: ['hero', 'popular', 'categories', 'category:bingo', 'promotions', 'category:fish'],
  features: { agency: false, invitation: false, live: false },
  wallet: { depositPresets: [2000, 3000, 5000, 10_000] },
  messages: {
    'pt-BR': {
      'site.home.welcome': 'Jogue leve, no seu ritmo',
      'site.home.welcome-text': 'Bingo, pescaria e arcade, com Pix.',
    },
    en: {
      'site.home.welcome': 'Easy play, at your pace',
      'site.home.welcome-text': 'Bingo, fishing and arcade, with Pix.',
    },
    'zh-CN': {
      'site.home.welcome': '轻松畅玩，随心而行',
      'site.home.welcome-text': '宾果、捕鱼和街机游戏，支持 Pix。',
    },
  },
  legal: sampleLegal,
} satisfies BrandConfig
