import {
  requiredRule,
  useAuthModal,
  useBindEmailForm,
  useGames,
  useLoginForm,
  usePayoutAccountForm,
  useRegisterForm,
} from '@casino/hooks'
import * as ui from '@casino/ui'
import { render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createRef, forwardRef, useState } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { renderCasino } from '#test/render.js'

const OwnButton = forwardRef(({ variant, pending, ...props }, ref) => (
  <button {...props} data-own={variant} ref={ref} />
))
const OwnInput = forwardRef((props, ref) => <input {...props} data-own="input" ref={ref} />)
const OwnDialog = ({ title, children }) => <aside aria-label={title}>{children}</aside>
const button = (name) => screen.getByRole('button', { name })

describe('ComponentsProvider', () => {
  it('draws a form with the app’s button, input and icon', async () => {
    const { user } = renderCasino(
      <ui.ComponentsProvider components={{ Button: OwnButton }} icons={{ show: () => 'olho' }}>
        <ui.ComponentsProvider components={{ Input: OwnInput }}>
          <ui.LoginForm />
        </ui.ComponentsProvider>
      </ui.ComponentsProvider>,
    )
    expect(button('Entrar')).toHaveAttribute('data-own', 'primary')
    expect(screen.getByLabelText('Usuário')).toHaveAttribute('data-own', 'input')
    expect(button('Mostrar senha')).toHaveTextContent('olho')

    // A button without a type would have submitted the form.
    await user.click(button('Mostrar senha'))
    expect(screen.getByLabelText('Usuário')).toBeValid()
    await user.click(button('Entrar'))
    await waitFor(() => expect(screen.getByLabelText('Usuário')).toBeInvalid())
  })

  it('lets a tile wrap the original, in rows and grids', async () => {
    const GameTile = (props) => <ui.GameTile {...props} data-own="" />
    function Lists() {
      const props = { query: useGames(), gameHref: ({ id }) => `/play/${id}` }
      return (
        <ui.ComponentsProvider components={{ GameTile }}>
          <ui.GameRow title="Jogos" {...props} />
          <ui.GameGrid {...props} />
        </ui.ComponentsProvider>
      )
    }
    const { container } = renderCasino(<Lists />)
    for (const list of ['game-row', 'game-grid'])
      await waitFor(() =>
        expect(container.querySelector(`[data-part=${list}] [data-own]`)).not.toBeNull(),
      )
    expect(container.querySelector('[data-part=game-tile]:not([data-own])')).toBeNull()
  })

  it('replaces a dialog within a dialog too, and none that is closed', () => {
    render(
      <ui.ComponentsProvider components={{ Dialog: OwnDialog }}>
        <ui.Dialog title="Fora">
          <ui.Dialog title="Dentro" />
          <ui.Dialog title="Fechado" open={false} />
        </ui.Dialog>
      </ui.ComponentsProvider>,
    )
    expect(
      screen.getAllByRole('complementary').map((one) => one.getAttribute('aria-label')),
    ).toEqual(['Fora', 'Dentro'])
  })
})

describe('Button', () => {
  it('needs no provider', () => {
    render(<ui.Button pending>Salvar</ui.Button>)
    expect(button(/Salvar\s*Aguarde…/)).toHaveAttribute('aria-disabled', 'true')
  })

  it.each([
    ['the app’s own', (onClick) => ({ onClick })],
    [
      'an element in `render`',
      (onClick) => ({ render: <button type="submit" onClick={onClick} /> }),
    ],
  ])('ignores presses while pending, as %s', async (_, propsFor) => {
    const onClick = vi.fn()
    const onSubmit = vi.fn((event) => event.preventDefault())
    const form = (pending) => (
      <ui.ComponentsProvider components={{ Button: OwnButton }}>
        <form onSubmit={onSubmit}>
          <ui.Button type="submit" pending={pending} {...propsFor(onClick)}>
            Pagar
          </ui.Button>
        </form>
      </ui.ComponentsProvider>
    )
    const { rerender } = render(form(false))
    await userEvent.click(button(/Pagar/))
    rerender(form(true))
    await userEvent.click(button(/Pagar/))
    expect([onClick.mock.calls.length, onSubmit.mock.calls.length]).toEqual([1, 1])
  })
})

describe('render', () => {
  it('may be a function', () => {
    const ref = createRef()
    render(
      <ui.Badge ref={ref} render={(props) => <mark {...props} />}>
        Novo
      </ui.Badge>,
    )
    expect(ref.current.outerHTML).toBe('<mark data-part="badge" data-tone="neutral">Novo</mark>')
  })

  it('sets a ref once, and runs its clean-up', () => {
    const cleanUp = vi.fn()
    const ref = vi.fn(() => cleanUp)
    const badge = () => <ui.Badge render={<b ref={ref} />} />
    const { rerender, unmount } = render(badge())
    rerender(badge())
    unmount()
    expect([ref.mock.calls.length, cleanUp.mock.calls.length]).toEqual([1, 1])
  })
})

it('puts the headings in a card one level under its own', async () => {
  render(
    <ui.Card title="Fora" headingLevel={3}>
      <ui.RichText html="<h1>Dentro</h1>" />
    </ui.Card>,
  )
  expect(screen.getByRole('heading', { level: 3 })).toHaveTextContent('Fora')
  expect(await screen.findByRole('heading', { level: 4 })).toHaveTextContent('Dentro')
})

it('puts the headings in the app’s own dialog one level under its title', () => {
  const components = { Dialog: ({ children }) => children }
  renderCasino(
    <ui.ComponentsProvider components={components}>
      <ui.Dialog title="Aviso" headingLevel={3} onClose={() => {}}>
        <ui.Card title="Regras" />
      </ui.Dialog>
    </ui.ComponentsProvider>,
  )
  expect(screen.getByRole('heading', { name: 'Regras' }).localName).toBe('h4')
})

it('hands an app’s plain icon no ref unasked, which React 18 would warn of', () => {
  const warn = vi.spyOn(console, 'error')
  const Cherry = vi.fn((props) => <svg {...props} />)
  render(
    <ui.ComponentsProvider icons={{ 'category-slot': Cherry }}>
      <ui.CategoryIcon category="slot" />
    </ui.ComponentsProvider>,
  )
  expect([Cherry.mock.lastCall[0].ref ?? null, warn.mock.calls]).toEqual([null, []])
  warn.mockRestore()
})

it('lets the app give a count its plural forms', async () => {
  const messages = {
    'ui.search.found_one': 'Só {count} jogo',
    'ui.break.days_other': '{count} noites',
  }
  renderCasino(
    <>
      <ui.GameSearch defaultText="Giro de Ouro" gameHref={() => '/'} />
      <ui.RestrictionForm type="pause" />
    </>,
    { provider: { messages: [messages], protection: true } },
  )
  await screen.findByText('Só 1 jogo')
  await screen.findByText('7 noites')
})

describe('inputProps', () => {
  const owners = {
    TextField: (props) => (
      <ui.TextField {...props} label="E-mail" field={useBindEmailForm().field('email')} />
    ),
    CheckboxField: (props) => (
      <ui.CheckboxField {...props} label="18" field={useRegisterForm().field('adult')} />
    ),
    ChoiceField: (props) => (
      <ui.ChoiceField
        {...props}
        label="Tipo"
        field={usePayoutAccountForm().field('keyType')}
        choices={[
          { value: 'cpf', label: 'CPF' },
          { value: 'email', label: 'E-mail' },
        ]}
      />
    ),
    StaySignedInField: (props) => (
      <ui.StaySignedInField {...props} form={useLoginForm({ offerStaySignedIn: true })} />
    ),
    GameSearch: (props) => <ui.GameSearch {...props} gameHref={() => '/'} />,
  }

  it.each(Object.entries(owners))('reach the input of %s', async (_, Owner) => {
    const ref = createRef()
    const { container, rerender } = renderCasino(<Owner inputProps={{ ref, autoFocus: true }} />)
    expect(ref.current).toBe(container.querySelector('input'))
    expect(ref.current).toHaveFocus()
    rerender(<Owner inputProps={{ disabled: true }} />)
    expect(container.querySelector('input:enabled')).toBeNull()
  })

  it('add to the form’s own handlers', async () => {
    const onChange = vi.fn()
    const { user } = renderCasino(<owners.TextField inputProps={{ onChange, id: 'own' }} />)
    await user.type(screen.getByLabelText('E-mail'), 'ab')
    expect(screen.getByLabelText('E-mail')).toHaveValue('ab')
    expect(onChange).toHaveBeenCalledTimes(2)
  })
})

describe('a controlled picker', () => {
  it('of languages opens only when the app says so', async () => {
    const onOpenChange = vi.fn()
    const picker = (open) => (
      <ui.LanguagePicker
        languages={[{ tag: 'pt-BR' }, { tag: 'en' }]}
        language="en"
        open={open}
        onOpenChange={onOpenChange}
      />
    )
    const { user, rerender } = renderCasino(picker(false))
    await user.click(button('Idioma'))
    expect(onOpenChange).toHaveBeenLastCalledWith(true)
    expect(screen.queryByRole('dialog')).toBeNull()
    rerender(picker(true))
    expect(button('English')).toHaveAttribute('aria-current', 'true')
  })

  it('of pictures saves nothing', async () => {
    function Picker() {
      const [value, setValue] = useState(null)
      return <ui.ProfilePicturePicker value={value} onValueChange={setValue} />
    }
    const { user, queryClient } = renderCasino(<Picker />)
    const [, picture] = await screen.findAllByRole('button', { pressed: false })
    await user.click(picture)
    expect(screen.getByRole('button', { pressed: true })).toBe(picture)
    expect(queryClient.getMutationCache().getAll()).toEqual([])
  })
})

it('a form takes fields of the app’s own, and options for its hook', async () => {
  const onError = vi.fn()
  const { user } = renderCasino(
    <ui.VerifyPasswordForm
      formOptions={{
        extra: { agency: '' },
        rules: { agency: requiredRule('rule.account.required') },
        onError,
      }}
      fields={(form) => (
        <>
          <ui.VerifyPasswordFields form={form} />
          <ui.TextField field={form.field('agency')} label="Agência" />
        </>
      )}
    />,
  )
  await user.type(document.querySelector('[name=password]'), 'errada1{Enter}')
  await waitFor(() => expect(screen.getByLabelText('Agência')).toBeInvalid())
  await user.type(screen.getByLabelText('Agência'), '12{Enter}')
  await waitFor(() => expect(onError).toHaveBeenCalledOnce())
})

it('the sign-in dialog hands on each form’s own fields', async () => {
  function Page() {
    const { open } = useAuthModal()
    const withTenant = (Fields) => ({
      formOptions: { extra: { tenant: 'a1' } },
      fields: (form) => (
        <>
          <Fields form={form} />
          <ui.TextField field={form.field('tenant')} label="Unidade" />
        </>
      ),
    })
    return (
      <>
        <ui.Button onClick={() => open('login')}>Abrir</ui.Button>
        <ui.AuthDialog
          loginForm={withTenant(ui.LoginFields)}
          registerForm={withTenant(ui.RegisterFields)}
        />
      </>
    )
  }
  const { user } = renderCasino(<Page />, { account: null })
  await user.click(button('Abrir'))
  expect(screen.getByLabelText('Unidade')).toHaveValue('a1')
  await user.click(button('Cadastre-se'))
  expect(screen.getByRole('dialog', { name: 'Cadastre-se' })).toContainElement(
    screen.getByLabelText('Unidade'),
  )
})
