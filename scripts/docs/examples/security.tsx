import {
  useBindEmail,
  useBindEmailForm,
  useChangePassword,
  useChangePasswordForm,
  useChangeWithdrawalPassword,
  useChangeWithdrawalPasswordForm,
  useErrorMessage,
  useSecurityStatus,
  useVerifyPassword,
  useVerifyPasswordForm,
} from '@casino/hooks'
import { TextField } from './parts/text-field.js'

// useBindEmail
export function ConfirmEmail({ email }: { email: string }) {
  const { mutate, isSuccess } = useBindEmail()
  if (isSuccess) return <p>E-mail vinculado.</p>
  return (
    <button type="button" onClick={() => mutate({ email })}>
      Vincular {email}
    </button>
  )
}

// useBindEmailForm
export function EmailForm({ done }: { done(): void }) {
  const form = useBindEmailForm({ onSuccess: done })
  return (
    <form {...form.props}>
      <TextField label="E-mail" field={form.field('email')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Vincular</button>
    </form>
  )
}

// useChangePassword
export function usePasswordChange(done: () => void) {
  const { mutate, error } = useChangePassword({ mutation: { onSuccess: done } })
  const errorMessage = useErrorMessage()
  return {
    save: (currentPassword: string, newPassword: string) =>
      mutate({ currentPassword, newPassword }),
    problem: error && errorMessage(error),
  }
}

// useChangePasswordForm
export function PasswordForm({ done }: { done(): void }) {
  const form = useChangePasswordForm({ onSuccess: done })
  return (
    <form {...form.props}>
      <TextField label="Senha atual" field={form.field('currentPassword')} />
      <TextField label="Nova senha" field={form.field('newPassword')} />
      <TextField label="Repita a senha" field={form.field('confirmPassword')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Alterar</button>
    </form>
  )
}

// useChangeWithdrawalPassword
export function useKeypadChange(currentPassword: string, done: () => void) {
  const { mutate, error } = useChangeWithdrawalPassword({ mutation: { onSuccess: done } })
  function onDigits(newPassword: string) {
    if (newPassword.length === 6) mutate({ currentPassword, newPassword })
  }
  return { onDigits, error }
}

// useChangeWithdrawalPasswordForm
export function WithdrawalPasswordChange({ done }: { done(): void }) {
  const form = useChangeWithdrawalPasswordForm({ onSuccess: done })
  return (
    <form {...form.props}>
      <TextField label="Senha de saque atual" field={form.field('currentPassword')} />
      <TextField label="Nova senha de saque" field={form.field('newPassword')} />
      <TextField label="Repita a senha" field={form.field('confirmPassword')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Alterar</button>
    </form>
  )
}

// useSecurityStatus
export function EmailStatus() {
  const { data: status } = useSecurityStatus()
  if (!status) return null
  if (status.email) return <p>{status.email}</p>
  return <a href={status.needsVerification ? '/confirmar-senha' : '/email'}>Vincular e-mail</a>
}

// useVerifyPassword
export function useGuarded(action: () => void) {
  const { mutate, error } = useVerifyPassword({ mutation: { onSuccess: action } })
  return { runWith: (password: string) => mutate({ password }), error }
}

// useVerifyPasswordForm
export function ConfirmItIsYou({ next }: { next(): void }) {
  const form = useVerifyPasswordForm({ onSuccess: next })
  return (
    <form {...form.props}>
      <TextField label="Sua senha" field={form.field('password')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Continuar</button>
    </form>
  )
}
