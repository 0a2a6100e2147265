import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import type { InlineConfig } from 'vite'
import { sourceAliases } from '../../scripts/source-aliases.js'
import { brandPlugin } from './build/brand-plugin.js'
import type { Site } from './build/load-site.js'
import { kitRoot, siteRoot } from './build/paths.js'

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
    plugins: [react(), brandPlugin(site)],
    server: { fs: { allow: [kitRoot, site.folder] } },
  }
}
