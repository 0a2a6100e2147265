import type { Meta, StoryObj } from '@storybook/react-vite'
import { Heart } from 'lucide-react'
import { LONG_TEXT } from '#storybook/stage/long-text.js'
import { ButtonLink } from '../controls/button-link.js'
import { EmptyState } from './empty-state.js'

export default {
  title: 'Feedback/EmptyState',
  component: EmptyState,
  args: {
    title: 'Nenhum favorito ainda',
    children: 'Toque no coração de um jogo para guardá-lo aqui.',
  },
} satisfies Meta<typeof EmptyState>

type Story = StoryObj<typeof EmptyState>

export const Plain: Story = {}
export const WithAction: Story = {
  args: {
    icon: <Heart data-part="icon" />,
    action: <ButtonLink href="/game">Ver os jogos</ButtonLink>,
  },
}
export const LongText: Story = { args: { title: LONG_TEXT, children: LONG_TEXT } }
