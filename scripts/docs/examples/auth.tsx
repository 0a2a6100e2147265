import {
  useAuthModal,
  useCaptcha,
  useErrorMessage,
  useHasPasswordReset,
  useLogin,
  useLoginForm,
  useLogout,
  useMember,
  useRegister,
  useRegisterForm,
  useRequestPasswordReset,
  useRequestPasswordResetForm,
  useResetPassword,
  useResetPasswordForm,
  useSession,
  useSessionEvent,
} from '@casino/hooks'
import type { CaptchaAnswer, RegisterParameters } from '@casino/sdk'
import type { ReactNode } from 'react'
import { TextField } from './parts/text-field.js'

// useAuthModal
export function SignInPrompt({ form }: { form: ReactNode }) {
  const { view, open } = useAuthModal()
  if (view === 'login') return <dialog open>{form}</dialog>
  return (
    <button type="button" onClick={() => open('login')}>
      Entrar
    </button>
  )
}

// useCaptcha
export function CaptchaPicture() {
  const { data: captcha, refetch } = useCaptcha()
  // Send `captcha.key` with the code that the player types.
  return (
    <button type="button" onClick={() => refetch()}>
      {captcha && <img src={captcha.imageUrl} alt="Código de verificação" />} Trocar imagem
    </button>
  )
}

// useHasPasswordReset
export function ForgotPassword() {
  const hasReset = useHasPasswordReset()
  return <a href={hasReset ? '/nova-senha' : '/suporte'}>Esqueci minha senha</a>
}

// useLogin
export function useSignIn() {
  const captcha = useCaptcha()
  // A captcha serves one attempt.
  const login = useLogin({ mutation: { onError: () => captcha.refetch() } })
  function signIn(account: string, password: string, code: string) {
    login.mutate({ account, password, captcha: captcha.data && { key: captcha.data.key, code } })
  }
  return { signIn, picture: captcha.data?.imageUrl, error: login.error }
}

// useLoginForm
export function LoginForm({ close }: { close(): void }) {
  const form = useLoginForm({ onSuccess: close })
  return (
    <form {...form.props}>
      <TextField label="Usuário" field={form.field('account')} />
      <TextField label="Senha" field={form.field('password')} />
      {form.captcha.data && <img src={form.captcha.data.imageUrl} alt="Código de verificação" />}
      {form.hasCaptcha && <TextField label="Código" field={form.field('captcha')} />}
      <p role="alert">{form.error}</p>
      <button type="submit">Entrar</button>
    </form>
  )
}

// useLogout
export function SignOut() {
  const { mutate } = useLogout()
  return (
    <button type="button" onClick={() => mutate()}>
      Sair
    </button>
  )
}

// useMember
export function Greeting() {
  const { data: member } = useMember()
  return member && <p>Olá, {member.nickname ?? member.account}</p>
}

// useRegister
export function LastStep({ answers }: { answers: RegisterParameters }) {
  const { mutate, error } = useRegister()
  const errorMessage = useErrorMessage()
  return (
    <>
      <button type="button" onClick={() => mutate(answers)}>
        Criar conta
      </button>
      {error && <p role="alert">{errorMessage(error)}</p>}
    </>
  )
}

// useRegisterForm
export function RegisterForm({ close }: { close(): void }) {
  const form = useRegisterForm({ steps: { cpf: true }, onSuccess: close })
  return (
    <form {...form.props}>
      <TextField label="Usuário" field={form.field('account')} />
      <TextField label="Senha" field={form.field('password')} />
      <TextField label="Repita a senha" field={form.field('confirmPassword')} />
      <TextField label="Nome completo" field={form.field('realName')} />
      <TextField label="Celular" field={form.field('phone')} />
      <TextField label="CPF" field={form.field('cpf')} />
      {form.captcha.data && <img src={form.captcha.data.imageUrl} alt="Código de verificação" />}
      {form.hasCaptcha && <TextField label="Código" field={form.field('captcha')} />}
      <TextField label="Tenho 18 anos ou mais" field={form.field('adult')} />
      <TextField label="Aceito os termos" field={form.field('terms')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Criar conta</button>
    </form>
  )
}

// useRequestPasswordReset
export function SendAgain({ account, captcha }: { account: string; captcha?: CaptchaAnswer }) {
  const { mutate, isSuccess } = useRequestPasswordReset()
  if (isSuccess) return <p>Se a conta tiver um e-mail, o código foi enviado.</p>
  return (
    <button type="button" onClick={() => mutate({ account, captcha })}>
      Reenviar código
    </button>
  )
}

// useRequestPasswordResetForm
export function AskForCode({ next }: { next(account: string): void }) {
  const form = useRequestPasswordResetForm({ onSuccess: next })
  return (
    <form {...form.props}>
      <TextField label="Usuário" field={form.field('account')} />
      {form.captcha.data && <img src={form.captcha.data.imageUrl} alt="Código de verificação" />}
      {form.hasCaptcha && <TextField label="Código" field={form.field('captcha')} />}
      <p role="alert">{form.error}</p>
      <button type="submit">Enviar código</button>
    </form>
  )
}

// useResetPassword
export function useResetFromLink(account: string, oneTimePassword: string) {
  const modal = useAuthModal()
  const { mutate, error } = useResetPassword({ mutation: { onSuccess: () => modal.open('login') } })
  return { error, save: (newPassword: string) => mutate({ account, oneTimePassword, newPassword }) }
}

// useResetPasswordForm
export function NewPassword({ account, done }: { account: string; done(): void }) {
  const form = useResetPasswordForm({ account, onSuccess: done })
  return (
    <form {...form.props}>
      <TextField label="Código do e-mail" field={form.field('oneTimePassword')} />
      <TextField label="Nova senha" field={form.field('newPassword')} />
      <TextField label="Repita a senha" field={form.field('confirmPassword')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Salvar</button>
    </form>
  )
}

// useSession
export function MembersOnly({ children }: { children: ReactNode }) {
  const { status } = useSession()
  // A server can't know who is signed in.
  if (status === 'unknown') return null
  return status === 'member' ? children : <a href="/login">Entre para continuar</a>
}

// useSessionEvent
export function useLoginAfterExpiry() {
  const modal = useAuthModal()
  useSessionEvent((event) => {
    if (event === 'expired') modal.open('login')
  })
}
