import { useLoginForm } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Blank, Coupon } from './coupon.js'
import { Loaded } from './loaded.js'
import { Story } from './story.js'

/** Stands in for any page that needs a member, which then carries on. */
export function SignIn(): ReactElement {
  const form = useLoginForm()
  return (
    <div className="mx-auto max-w-md">
      <Story kicker="Área do leitor" title="Entre para continuar">
        <p className="mb-5 text-faded">
          Use a conta <b>demo01</b> e a senha <b>demo123</b>. A senha de saque é <b>123456</b>.
        </p>
        <Coupon form={form} action="Entrar">
          <Blank label="Conta" field={form.field('account')} />
          <Blank label="Senha" field={form.field('password')} />
          <Loaded query={form.captcha}>
            {({ imageUrl }) => (
              <div className="flex items-center justify-between gap-3">
                <img src={imageUrl} alt="Código a digitar" className="h-12 min-w-0 grayscale" />
                <button type="button" className="button-quiet" onClick={form.renewCaptcha}>
                  Trocar
                </button>
              </div>
            )}
          </Loaded>
          <Blank label="Código" field={form.field('captcha')} />
        </Coupon>
      </Story>
    </div>
  )
}
