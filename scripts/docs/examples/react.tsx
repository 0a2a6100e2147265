import {
  amountRule,
  currentMemberQuery,
  defineMutation,
  defineQuery,
  requiredRule,
  useActivity,
  useBalance,
  useCasinoClient,
  useCasinoForm,
  useCasinoMutation,
  useCasinoQuery,
  useCasinoSuspenseQuery,
  useErrorMessage,
  useFormat,
  useIsOutdated,
  useServerMessage,
  useTranslate,
  useTranslateSchema,
} from '@casino/hooks'
import { defineAction, getWithdrawalRules, type Transfer, type WithdrawalRules } from '@casino/sdk'
import { zodResolver } from '@hookform/resolvers/zod'
import { useForm } from 'react-hook-form'
import * as z from 'zod/mini'
import { TextField } from './parts/text-field.js'

// useCasinoClient
export function CheckNow({ show }: { show(rules: WithdrawalRules): void }) {
  const client = useCasinoClient()
  return (
    <button type="button" onClick={() => getWithdrawalRules(client).then(show)}>
      Ver regras de saque
    </button>
  )
}

// useCasinoForm, useCasinoMutation
const redeem = defineMutation(
  defineAction({
    id: 'redeemCoupon',
    method: 'post',
    path: '/api/coupon/redeem',
    effect: 'money',
    request: (fields: { code: string }) => fields,
  }),
)

export function CouponForm() {
  const form = useCasinoForm({
    defaultValues: { code: '' },
    schema: () => z.object({ code: requiredRule('rule.coupon.required') }),
    mutation: useCasinoMutation(redeem),
    toParameters: (valid) => valid,
    messages: { 'rule.coupon.required': 'Informe o cupom.' },
  })
  return (
    <form {...form.props}>
      <TextField label="Cupom" field={form.field('code')} />
      <p role="alert">{form.error}</p>
      <button type="submit">Resgatar</button>
    </form>
  )
}

// useCasinoQuery
const couponsQuery = defineQuery(
  defineAction({
    id: 'listCoupons',
    method: 'get',
    path: '/api/coupons',
    effect: 'read',
    reply: z.object({ data: z.array(z.object({ code: z.string() })) }),
  }),
)

export function Coupons() {
  const { data: coupons } = useCasinoQuery(couponsQuery, { select: ({ data }) => data })
  return coupons?.map(({ code }) => <p key={code}>{code}</p>)
}

// useCasinoSuspenseQuery
export function Greeting() {
  const { data: member } = useCasinoSuspenseQuery(currentMemberQuery)
  return <p>Olá, {member?.account ?? 'visitante'}</p>
}

// useErrorMessage
export function Failure({ error }: { error: unknown }) {
  const errorMessage = useErrorMessage()
  return <p role="alert">{errorMessage(error)}</p>
}

// useFormat
export function TransferLine({ transfer }: { transfer: Transfer }) {
  const { amount, dateTime } = useFormat()
  // 123456 centavos are "R$ 1.234,56".
  return (
    <p>
      {dateTime(transfer.createdAt)}: {amount(transfer.amount)}
    </p>
  )
}

// useIsOutdated
export function FreshBalance() {
  const balance = useBalance()
  const isOutdated = useIsOutdated(balance)
  const { amount } = useFormat()
  if (balance.data === undefined) return null
  return <output>{isOutdated ? 'Atualizando…' : amount(balance.data)}</output>
}

// useServerMessage
export function WhyNot() {
  const { data: status } = useActivity({ activity: 'loss-relief' })
  const serverMessage = useServerMessage()
  return status?.message && <p>{serverMessage(status.message)}</p>
}

// useTranslate
const couponMessages = { 'coupon.worth': 'Este cupom vale {value:money}.' }

export function CouponValue({ value }: { value: number }) {
  const t = useTranslate(couponMessages)
  return <p>{t('coupon.worth', { value })}</p>
}

// useTranslateSchema
const schema = z.object({ amount: amountRule({ min: 2000 }) })

export function useAmountForm() {
  const translate = useTranslateSchema()
  return useForm({ resolver: zodResolver(translate(schema)) })
}
