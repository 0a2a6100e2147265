import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { sampleStream } from '#storybook/stage/sample-stream.js'
import poster from '../../../../examples/site/brands/aurora/assets/background.svg'
import { LiveStream } from './live-stream.js'

export default {
  title: 'Games/LiveStream',
  component: LiveStream,
} satisfies Meta<typeof LiveStream>

type Story = StoryObj<typeof LiveStream>

export const Ready: Story = { args: { src: sampleStream, poster } }
export const Playing: Story = {
  ...Ready,
  async play({ canvas }) {
    const video = await canvas.findByLabelText<HTMLVideoElement>('Transmissão ao vivo')
    // A browser lets a script start only a silent video.
    Object.assign(video, { muted: true, loop: true })
    await video.play()
    await waitFor(() => expect(video.videoWidth).toBeGreaterThan(0))
  },
}
export const Empty: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['getSiteConfig'] }) }
export const Failed: Story = { parameters: casino({ fail: ['getSiteConfig'] }) }
