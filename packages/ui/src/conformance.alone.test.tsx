import * as ui from '@casino/ui'
import { composeStory, setProjectAnnotations } from '@storybook/react-vite'
import { fireEvent } from '@testing-library/react'
import { createElement, createRef, forwardRef } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { onStage } from '#storybook/stage/on-stage.js'

const storyFiles = import.meta.glob('./**/*.stories.tsx', { eager: true })
const sources = import.meta.glob(['./**/*.{ts,tsx}', '!**/*.test{,-d}.*'], {
  eager: true,
  query: '?raw',
  import: 'default',
})

const components = Object.entries(ui).filter(([name]) => /^[A-Z][a-z]/.test(name))

/** These add no element of their own, so they have no root to pass props to. */
const rootless = [
  'ComponentsProvider',
  'LinkProvider',
  'MemberClocks',
  'QueryView',
  ...components.map(([name]) => name).filter((name) => name.endsWith('Fields')),
]

/** The first story of each of these shows a heading. */
const headed = [
  'ActivityPanel',
  'AgencyMechanism',
  'AuthDialog',
  'Banner',
  'Card',
  'DepositStatus',
  'Dialog',
  'GameFrame',
  'GameRow',
  'IdleDialog',
  'MemberCard',
  'MessageList',
  'PasswordResetForm',
  'PlayReminderDialog',
  'SecondStepForm',
  'VipLevels',
  'WithdrawalForm',
]

/** What only a stylesheet may set. Sizes and positions that come from data may be inline. */
const LOOK = /^(color|background|font|border|outline|box-shadow|text-|margin|opacity)/

const AppLink = forwardRef((props, ref) => <a {...props} data-app-link="" ref={ref} />)

setProjectAnnotations([
  onStage,
  {
    initialGlobals: { language: 'pt-BR' },
    decorators: (Story) => (
      <ui.LinkProvider component={AppLink}>
        <Story />
      </ui.LinkProvider>
    ),
  },
])

function storyFileOf(component) {
  const path = Object.keys(storyFiles).find(
    (one) => storyFiles[one].default.component === component,
  )
  return path ?? expect.fail('No .stories.tsx file has this as its `component`.')
}

/** Renders the first story in the component's file, without its play function. */
async function renderFirstStory(component, props) {
  const path = storyFileOf(component)
  const [, first] = sources[path].match(/^export const (\w+)/m)
  const { default: meta, [first]: story } = storyFiles[path]
  const args = { ...story.args, ...props }
  await composeStory({ ...story, args, play() {} }, meta, undefined, first).run()
}

/** Renders the first story, and finds the one element that got the props. */
async function renderRoot(component, props) {
  await renderFirstStory(component, { ...props, 'data-own': 'yes' })
  await vi.waitFor(() => expect(document.querySelector('[data-own]')).not.toBeNull(), 10_000)
  const [root, ...others] = document.querySelectorAll('[data-own="yes"]')
  expect(others).toEqual([])
  return root
}

describe.each(components)('%s', (name, component) => {
  it('has stories, under its own name', () => {
    expect(storyFiles[storyFileOf(component)].default.title).toMatch(new RegExp(`^\\w+/${name}$`))
  })

  it.skipIf(rootless.includes(name))('passes props to its root, and ships no look', async () => {
    const ref = vi.fn()
    const root = await renderRoot(component, { ref, className: 'own', style: { order: 7 } })

    expect(root).toHaveClass('own')
    expect(root.style.order).toBe('7')
    expect(ref.mock.lastCall?.[0]).toBe(root)
    expect(root.getAttribute('data-part')).toMatch(/^[a-z]+(-[a-z]+)*$/)

    const elements = [root, ...root.querySelectorAll('*')]
    const classes = elements.flatMap((element) => [...element.classList])
    const inline = elements.flatMap((element) => Array.from(element.style))
    expect(classes.filter((one) => one !== 'own' && !one.startsWith('lucide'))).toEqual([])
    expect(inline.filter((property) => LOOK.test(property))).toEqual([])
    expect(elements.filter((one) => one.matches('a[href^="/"]:not([data-app-link])'))).toEqual([])
  })

  it.skipIf(rootless.includes(name))('is drawn as an element of the app’s, merged', async () => {
    const heard = []
    const [ref, ownRef] = [vi.fn(), createRef()]
    const { localName } = await renderRoot(component)
    const Own = forwardRef((props, ref) =>
      createElement(localName, { ...props, 'data-drawn': '', ref }),
    )
    const root = await renderRoot(component, {
      ref,
      className: 'outer',
      style: { order: 7 },
      onDoubleClick: () => heard.push('outer'),
      render: (
        <Own
          className="inner"
          style={{ zIndex: 3 }}
          onDoubleClick={() => heard.push('inner')}
          ref={ownRef}
        />
      ),
    })
    fireEvent.doubleClick(root)

    expect(root).toHaveAttribute('data-drawn')
    expect(root).toHaveAttribute('data-part')
    expect(root).toHaveClass('outer', 'inner')
    expect([root.style.order, root.style.zIndex]).toEqual(['7', '3'])
    expect(heard).toEqual(['inner', 'outer'])
    expect(ref.mock.lastCall?.[0]).toBe(root)
    expect(ownRef.current).toBe(root)
  })

  it.skipIf(rootless.includes(name))('starts its headings at `headingLevel`', async () => {
    const root = await renderRoot(component, { headingLevel: 5 })
    const first = () => root.querySelector('h1, h2, h3, h4, h5, h6')
    if (headed.includes(name)) await vi.waitFor(() => expect(first()?.localName).toBe('h5'), 10_000)
    expect(root.querySelector('h1, h2, h3, h4, [headinglevel]')).toBeNull()
    expect(root).not.toHaveAttribute('headinglevel')
  })
})

describe('the sources', () => {
  const shippedWith = (pattern) =>
    Object.keys(sources).filter(
      (path) => !path.includes('.stories.') && pattern.test(sources[path]),
    )

  it('import no CSS, and make no stylesheet', () => {
    expect(shippedWith(/\.css(\?\w+)?['"]|<style[\s>]/)).toEqual([])
  })

  it('make every heading with `Heading`, and every icon with `Icon`', () => {
    expect(shippedWith(/<h[1-6][\s>]/)).toEqual([])
    expect(shippedWith(/<(?!Part)[A-Z]\w*\s+data-part="icon"/)).toEqual(['./controls/icon.tsx'])
  })

  it('make every link with `Link`, but for the one that leaves for the cashier', () => {
    expect(shippedWith(/<a\s/)).toEqual(['./wallet/deposit-status.tsx'])
  })
})
