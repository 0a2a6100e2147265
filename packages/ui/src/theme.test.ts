import { expect, it } from 'vitest'
import { readComponents } from '#storybook/build/read-components.js'
import { readTheme } from '#storybook/build/read-theme.js'

const theme = readTheme()
const components = readComponents()
const parts = new Set(Object.values(components).flatMap((one) => one.parts.map(({ name }) => name)))

it('styles only parts that an exported component has', () => {
  expect(theme.styledParts.size).toBeGreaterThan(100)
  expect([...theme.styledParts].filter((part) => !parts.has(part))).toEqual([])
})

it('uses only tokens that it defines', () => {
  expect(theme.usedTokens).toContain('--casino-color-accent')
  expect([...theme.usedTokens].filter((token) => !theme.definedTokens.has(token))).toEqual([])
})

it('gives every docs page a description', () => {
  expect(Object.keys(components).filter((name) => !components[name].description)).toEqual([])
})

it("reads a component's props, parts, attributes and tokens for its docs page", () => {
  const { Button, Badge, Form } = components
  expect(Button.props).toMatchObject([
    { name: 'variant', required: false, defaultValue: "'secondary'" },
    { name: 'pending', type: 'boolean', description: expect.stringContaining('keeps focus') },
  ])
  expect(Button.parts).toEqual([
    {
      name: 'button',
      attributes: [
        { name: 'data-variant', values: expect.arrayContaining(['primary', 'quiet', 'icon']) },
        { name: 'data-pending', values: [] },
      ],
    },
  ])
  expect(Button.tokens).toContain('--casino-radius-button')
  expect(Badge.tokens).toContain('--casino-color-warning')
  expect(Form.parts[0].attributes).toContainEqual({ name: 'data-success', values: [] })
  expect(Form.uses).toEqual(['Button', 'Notice'])
})
