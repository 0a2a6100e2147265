import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import type { InlineConfig } from 'vite'
import { sourceAliases } from '../../scripts/source-aliases.js'
import { brandPlugin } from './build/brand-plugin.js'
import { chunks } from './build/chunks.js'
import { firstPaintPlugin } from './build/first-paint-plugin.js'
import { headPlugin } from './build/head-plugin.js'
import { iconsPlugin } from './build/icons-plugin.js'
import type { Site } from './build/load-site.js'
import { kitRoot, siteRoot } from './build/paths.js'
import { workerPlugin } from './build/worker-plugin.js'

/** Vite's settings for one brand and back end. The commands in scripts/ pass them to Vite. */
export function siteConfig(site: Site): InlineConfig {
  return {
    configFile: false,
    envDir: false,
    root: siteRoot,
    publicDir: false,
    define: { __SANDBOX__: site.sandbox },
    resolve: {
      alias: [
        ...sourceAliases,
        // A brand outside the checkout has no node_modules, but may use the fonts installed here.
        { find: /^(?=@fontsource)/, replacement: `${join(siteRoot, 'node_modules')}/` },
      ],
      dedupe: ['react', 'react-dom', '@tanstack/react-query'],
    },
    plugins: [
      react(),
      brandPlugin(site),
      headPlugin(site.brand),
      firstPaintPlugin(site),
      iconsPlugin(site.brand),
      workerPlugin(site),
    ],
    build: {
      // A picture inside a script would weigh on every page that loads the script.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { output: chunks },
    },
    server: { fs: { allow: [kitRoot, site.folder] } },
  }
}
