import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { ButtonLink } from '../controls/button-link.js'
import { Card } from './card.js'

const action = (
  <ButtonLink variant="quiet" href="/withdrawal-card">
    Gerenciar
  </ButtonLink>
)

export default {
  title: 'Display/Card',
  component: Card,
  args: { title: 'Chaves Pix', children: <p>Os saques vão para uma chave em seu nome.</p> },
} satisfies Meta<typeof Card>

type Story = StoryObj<typeof Card>

export const Titled: Story = {}
export const WithAction: Story = { args: { action } }
export const LongText: Story = { args: { title: LONG_TEXT, children: <p>{LONG_TEXT}</p>, action } }

export const Untitled: Story = {
  args: { title: undefined, action },
  async play({ canvas }) {
    await expect(canvas.queryByRole('heading')).toBeNull()
    await expect(canvas.getByRole('link')).toBeVisible()
  },
}
