import type { BrandConfig } from '@casino/site/brand'
import { sampleLegal } from '../sample-legal.js'

export default {
  name: 'Aurora',
  description: 'Slots, jogos ao vivo e promoções, com depósito e saque por Pix.',
  logo: 'assets/logo.svg',
  background: { image: 'assets/background.svg', video: 'assets/background.webm' },
  api: { site: 'aurora' },
  languages: ['pt-BR', 'en', 'zh-CN', 'vi', 'id', 'ms', 'th', 'tr'],
  home: [
    'hero',
    'categories',
    'popular',
    'promoted',
    'promotions',
    'category:crash',
    'category:live',
    'providers',
  ],
  legal: sampleLegal,
} satisfies BrandConfig
