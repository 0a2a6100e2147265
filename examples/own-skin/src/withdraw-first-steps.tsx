import { usePayoutAccountForm, useWithdrawalPasswordForm } from '@casino/hooks'
import type { PixKeyType } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Blank, Coupon } from './coupon.js'

const keyNames: Record<PixKeyType, string> = {
  cpf: 'CPF',
  cnpj: 'CNPJ',
  phone: 'Celular',
  email: 'E-mail',
  evp: 'Chave aleatória',
}

function WithdrawalPassword(): ReactElement {
  const form = useWithdrawalPasswordForm()
  return (
    <Coupon form={form} action="Criar senha">
      <p>Antes do primeiro saque, crie uma senha de seis dígitos.</p>
      <Blank label="Senha de saque" field={form.field('withdrawalPassword')} />
      <Blank label="Repita a senha" field={form.field('confirmPassword')} />
    </Coupon>
  )
}

function PayoutAccount(): ReactElement {
  const form = usePayoutAccountForm()
  return (
    <Coupon form={form} action="Salvar chave">
      <p>Diga para onde vão os seus saques.</p>
      <Blank
        label="Tipo de chave"
        field={form.field('keyType')}
        options={form.keyTypes.map((type) => [type, keyNames[type]])}
      />
      <Blank label="Chave Pix" field={form.field('key')} />
      <Blank label="Nome do titular" field={form.field('holderName')} />
      <Blank label="CPF do titular" field={form.field('holderCpf')} />
    </Coupon>
  )
}

/** The form for each thing that `useWithdrawalForm` can report as `missing`. */
export const firstSteps = {
  'withdrawal-password': WithdrawalPassword,
  'payout-account': PayoutAccount,
}
