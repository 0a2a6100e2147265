// biome-ignore lint/correctness/noUnusedImports: Storybook compiles a panel's JSX to `React.createElement`
import React from 'react'
import { AddonPanel } from 'storybook/internal/components'
import { addons, types } from 'storybook/manager-api'
import { create } from 'storybook/theming'
import { Panel } from './tokens/panel.js'

const PANEL = 'casino/tokens/panel'

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Casino kit', brandImage: '' }),
  selectedPanel: PANEL,
})

addons.register('casino/tokens', () =>
  addons.add(PANEL, {
    type: types.PANEL,
    title: 'Tokens',
    render: ({ active = false }) => (
      <AddonPanel active={active}>
        <Panel />
      </AddonPanel>
    ),
  }),
)
