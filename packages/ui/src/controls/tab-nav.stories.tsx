import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import type { Tab } from './tab-nav.js'
import { TabNav } from './tab-nav.js'

const tabs = (labels: string[], current: number): Tab[] =>
  labels.map((label, index) => ({ label, href: `/tab-${index}`, current: index === current }))

export default {
  title: 'Controls/TabNav',
  component: TabNav,
  args: { 'aria-label': 'Carteira', tabs: tabs(['Depositar', 'Sacar', 'Histórico'], 0) },
} satisfies Meta<typeof TabNav>

type Story = StoryObj<typeof TabNav>

export const Tabs: Story = {}
export const LongText: Story = { args: { tabs: tabs(['Depósitos', LONG_TEXT], 0) } }

export const ScrollsToTheCurrentTab: Story = {
  args: {
    tabs: tabs(['Convite', 'Convidados', 'Registros', 'Prêmios', 'Regras', 'Cadastro'], 5),
    style: { maxInlineSize: '20rem' },
  },
  // The theme lets the row wrap in a wide window. This keeps it as it is on a phone.
  decorators: (Story) => (
    <>
      <style>
        {'[data-part="tab-nav-list"] { display: flex; flex-wrap: nowrap; overflow: auto }'}
      </style>
      <Story />
    </>
  ),
  async play({ canvas }) {
    const tab = canvas.getByRole('link', { current: 'page' })
    const row = canvas.getByRole('list')
    await expect(row.scrollLeft).toBeGreaterThan(0)
    await expect(tab.getBoundingClientRect().right).toBeLessThan(
      row.getBoundingClientRect().right + 1,
    )
  },
}
