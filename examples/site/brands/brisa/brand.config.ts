import type { BrandConfig } from 'casino-site/brand'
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
    bottom: ['home', 'games', 'promotions', 'favorites', 'profile'],
  },
  home: ['hero', 'popular', 'categories', 'category:bingo', 'promotions', 'category:fish'],
  features: { agency: false, invitation: false, live: false },
  wallet: { depositPresets: [2000, 3000, 5000, 10_000] },
  legal: sampleLegal,
} satisfies BrandConfig
