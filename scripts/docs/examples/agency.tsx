import {
  useAgencyMechanism,
  useAgencyRewards,
  useFormat,
  useInvitations,
  useInvite,
  useInviteCode,
  useRegisterForm,
  useRegisterSubordinate,
  useSubordinateForm,
} from '@casino/hooks'
import { TextField } from './parts/text-field.js'

// useAgencyMechanism
export function BettingTiers() {
  const { betting } = useAgencyMechanism()
  const { amount, percent } = useFormat()
  return betting.data?.map(({ level, min, directBasisPoints }) => (
    <p key={level}>
      A partir de {amount(min)}: {percent(directBasisPoints)}
    </p>
  ))
}

// useAgencyRewards
export function LatestRewards() {
  const { data } = useAgencyRewards({ limit: 5 })
  const format = useFormat()
  return data?.items.map(({ id, amount, createdAt }) => (
    <p key={id}>
      {format.date(createdAt)}: {format.amount(amount)}
    </p>
  ))
}

// useInvitations
export function Invited({ page }: { page: number }) {
  const { data } = useInvitations({ page })
  if (data?.items.length === 0) return <p>Você ainda não convidou ninguém.</p>
  return data?.items.map(({ inviteeId, inviteeAccount }) => (
    <p key={inviteeId}>{inviteeAccount ?? inviteeId}</p>
  ))
}

// useInvite
export function InviteLink() {
  const { data: invite } = useInvite({ registrationUrl: 'https://casino.example/cadastro' })
  return invite?.link && <input aria-label="Seu link de convite" readOnly value={invite.link} />
}

// useInviteCode
export function useInvitedRegistration() {
  // A visitor who came by `/?invite=ABC123` finds the code filled in, on any later page.
  const inviteCode = useInviteCode()
  return useRegisterForm({ inviteCode })
}

// useRegisterSubordinate
export function AddFriend({ inviteeId, phone }: { inviteeId: string; phone: string }) {
  const inviteCode = useInvite().data?.code
  const { mutate, isSuccess } = useRegisterSubordinate()
  if (!inviteCode || isSuccess) return null
  return (
    <button type="button" onClick={() => mutate({ inviteeId, phone, inviteCode })}>
      Adicionar
    </button>
  )
}

// useSubordinateForm
export function SubordinateForm({ close }: { close(): void }) {
  const form = useSubordinateForm({ onSuccess: close })
  return (
    <form {...form.props}>
      <TextField label="ID do convidado" field={form.field('inviteeId')} />
      <TextField label="Celular" field={form.field('phone')} />
      <TextField label="Código de convite" field={form.field('inviteCode')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Cadastrar</button>
    </form>
  )
}
