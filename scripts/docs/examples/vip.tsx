import {
  useFormat,
  useReliefPayments,
  useVip,
  useVipLevels,
  useVipProgress,
  useVipRewards,
} from '@casino/hooks'

// useReliefPayments
export function Relief({ page }: { page: number }) {
  const { data } = useReliefPayments({ page })
  const format = useFormat()
  return data?.items.map(({ id, amount, createdAt }) => (
    <p key={id}>
      {format.date(createdAt)}: {format.amount(amount)}
    </p>
  ))
}

// useVip
export function Levels() {
  const { data: vip } = useVip()
  const { amount } = useFormat()
  return vip?.levels.map(({ level, wagerTarget }) => (
    <p key={level} aria-current={level === vip.level}>
      VIP {level}: {amount(wagerTarget)} em apostas
    </p>
  ))
}

// useVipProgress
export function NextLevel() {
  const next = useVipProgress().data?.next
  if (!next) return null
  return (
    <label>
      Rumo ao VIP {next.level.level} <progress value={next.wager.value} max={next.wager.target} />
    </label>
  )
}

// useVipRewards
export function VipTotal({ from }: { from: string }) {
  const totals = useVipRewards({ from }).data?.totals
  const format = useFormat()
  return totals && <p>Bônus VIP no período: {format.amount(totals.amount)}</p>
}

// useVipLevels
export function LevelsForVisitors() {
  const { data: levels } = useVipLevels()
  return levels?.map(({ level, benefits }) => (
    <p key={level}>
      VIP {level}: {benefits.join(', ')}
    </p>
  ))
}
