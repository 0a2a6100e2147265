import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactElement } from 'react'
import { expect } from 'storybook/test'
import { Link } from './link.js'
import type { LinkComponentProps } from './link-provider.js'
import { LinkProvider } from './link-provider.js'

function AppLink({ href, ...props }: LinkComponentProps): ReactElement {
  return <a {...props} href={`/app${href}`} />
}

export default {
  title: 'Controls/LinkProvider',
  component: LinkProvider,
  args: { component: AppLink },
  render: (args) => (
    <LinkProvider {...args}>
      <Link href="/terms">Termos de uso</Link>, <Link href="https://example.org">ajuda</Link> e{' '}
      <Link href="//example.org">contato</Link>
    </LinkProvider>
  ),
} satisfies Meta<typeof LinkProvider>

type Story = StoryObj<typeof LinkProvider>

export const OnlyPathsAreTheApps: Story = {
  async play({ canvas }) {
    const addresses = canvas.getAllByRole('link').map((link) => link.getAttribute('href'))
    await expect(addresses).toEqual(['/app/terms', 'https://example.org', '//example.org'])
  },
}
