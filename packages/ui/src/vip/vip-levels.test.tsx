import { VipLevels } from '@casino/ui'
import { render, screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { renderCasino, setupApp } from '#test/render.js'

it('shows a visitor every level, and none as theirs', async () => {
  renderCasino(<VipLevels />, { account: null })
  expect(await screen.findAllByRole('heading')).toHaveLength(7)
  expect(screen.queryByText(/Seu nível|É preciso subir/)).toBeNull()
})

it('asks a visitor to sign in where the back end shows them only to members', async () => {
  const app = setupApp({ account: null })
  app.network.intercept = () => Response.json({ message: 'Unauthenticated.' }, { status: 401 })
  render(<VipLevels />, app)
  expect(await screen.findByText('Entre na sua conta para ver os níveis.')).toBeVisible()
})
