import type { Meta, StoryObj } from '@storybook/react-vite'
import { casino } from '#storybook/casino.js'
import { SocialLinks } from './social-links.js'

export default { title: 'Site/SocialLinks', component: SocialLinks } satisfies Meta<
  typeof SocialLinks
>

type Story = StoryObj<typeof SocialLinks>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listSocialLinks'] }) }
export const Empty: Story = { parameters: casino({ scenarios: ['empty-lists'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listSocialLinks'] }) }
export const LongText: Story = { parameters: casino({ longText: true }) }
