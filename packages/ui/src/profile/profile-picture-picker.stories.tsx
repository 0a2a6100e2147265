import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { casino } from '#storybook/casino.js'
import { ProfilePicturePicker } from './profile-picture-picker.js'

export default {
  title: 'Profile/ProfilePicturePicker',
  component: ProfilePicturePicker,
} satisfies Meta<typeof ProfilePicturePicker>

type Story = StoryObj<typeof ProfilePicturePicker>

export const Ready: Story = {}
export const Loading: Story = { parameters: casino({ hold: ['listProfilePictures'] }) }
export const Failed: Story = { parameters: casino({ fail: ['listProfilePictures'] }) }

export const Pick: Story = {
  async play({ canvas, userEvent }) {
    const option = await canvas.findByRole('button', { name: 'Foto feminina 5' })
    await userEvent.click(option)
    await canvas.findByText('Sua foto foi alterada.')
    await expect(option).toHaveAttribute('aria-pressed', 'true')
  },
}

export const Pending: Story = {
  parameters: casino({ hold: ['setProfilePicture'] }),
  async play({ canvas, userEvent }) {
    const option = await canvas.findByRole('button', { name: 'Foto feminina 5' })
    await userEvent.click(option)
    await waitFor(() => expect(option).toHaveAttribute('data-pending'))
  },
}

export const Refused: Story = {
  parameters: casino({ fail: ['setProfilePicture'] }),
  async play({ canvas, userEvent }) {
    const option = await canvas.findByRole('button', { name: 'Foto feminina 5' })
    await userEvent.click(option)
    await canvas.findByRole('alert')
    await expect(option).toHaveAttribute('aria-pressed', 'false')
  },
}
