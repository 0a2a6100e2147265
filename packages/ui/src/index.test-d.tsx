// `npm run typecheck` checks this file. Nothing runs it.
import { type Field, useLoginForm, useProfileForm } from '@casino/hooks'
import type { CasinoError, Game } from '@casino/sdk'
import * as ui from '@casino/ui'
import { createRef, type ReactNode } from 'react'
import { expectTypeOf } from 'vitest'

declare const field: Field

export const drawn: ReactNode[] = [
  <ui.Button key="element" render={<a href="/">Início</a>} />,
  <ui.Card key="function" headingLevel={3} render={(props) => <article {...props} />} />,
  // @ts-expect-error a tag's name is no element
  <ui.Badge key="tag" render="span" />,
  // @ts-expect-error there is no h7
  <ui.Card key="level" headingLevel={7} />,
  <ui.Dialog key="closed" title="Aviso" open={false} onClose={() => {}} />,
  <ui.TextField
    key="input"
    field={field}
    label="Nome"
    inputProps={{ ref: createRef<HTMLInputElement>(), disabled: true }}
  />,
  <ui.TextField
    key="ref"
    field={field}
    label="Nome"
    // @ts-expect-error the ref is an input's
    inputProps={{ ref: createRef<SVGElement>() }}
  />,
]

export const components: ui.Components = {
  Button: ({ variant, pending, ...props }) => {
    expectTypeOf(variant).toEqualTypeOf<ui.ButtonVariant | undefined>()
    return <button {...props} aria-busy={pending} />
  },
  Input: (props) => <input {...props} />,
  Dialog: (props) => <ui.Dialog {...props} />,
  GameTile: (props) => {
    expectTypeOf(props.game).toEqualTypeOf<Game>()
    return <ui.GameTile {...props} />
  },
}
// @ts-expect-error it asks for a prop that the kit doesn't give
export const demanding: ui.Components = { Button: (props: { size: number }) => props.size }
export const icons: ui.Icons = { 'category-slot': (props) => <svg {...props} /> }
// @ts-expect-error no icon has this name
export const unnamed: ui.Icons = { cross: () => null }

export function Forms(): ReactNode {
  const login = useLoginForm({ extra: { agency: '' } })
  const profile = useProfileForm()
  return (
    <ui.Form form={login} submitLabel="Entrar">
      <ui.LoginFields form={login} />
      <ui.LoginFields form={login} inputProps={{ account: { autoFocus: true } }} />
      {/* @ts-expect-error it draws no such input */}
      <ui.LoginFields form={login} inputProps={{ captcha: { autoFocus: true } }} />
      <ui.CaptchaField form={login} />
      {/* @ts-expect-error this form has no captcha */}
      <ui.CaptchaField form={profile} />
      {/* @ts-expect-error these are another form's fields */}
      <ui.LoginFields form={profile} />
      <ui.LoginForm
        formOptions={{
          defaultValues: { account: 'ana' },
          onError: (error) => expectTypeOf(error).toEqualTypeOf<CasinoError>(),
        }}
        fields={(form) => <ui.LoginFields form={form} />}
      />
      {/* @ts-expect-error the form has no such field */}
      <ui.LoginForm formOptions={{ defaultValues: { acount: 'ana' } }} />
    </ui.Form>
  )
}
