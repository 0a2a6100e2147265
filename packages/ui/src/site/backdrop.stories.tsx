import type { Meta, StoryObj } from '@storybook/react-vite'
import imageUrl from '../../../../examples/site/brands/aurora/assets/background.svg'
import videoUrl from '../../../../examples/site/brands/aurora/assets/background.webm'
import { Backdrop } from './backdrop.js'

export default {
  title: 'Site/Backdrop',
  component: Backdrop,
  args: { imageUrl, style: { position: 'relative', zIndex: 0, height: 320 } },
} satisfies Meta<typeof Backdrop>

type Story = StoryObj<typeof Backdrop>

export const ImageOnly: Story = {}
export const WithVideo: Story = { args: { videoUrl } }
