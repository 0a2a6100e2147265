import { useFees, useFormat, useOrderAssociations, useOrders } from '@casino/hooks'
import { useState } from 'react'

// useFees
export function Fees({ page }: { page: number }) {
  const { data } = useFees({ page })
  const format = useFormat()
  return data?.items.map(({ id, orderNumber, amount }) => (
    <p key={id}>
      Pedido {orderNumber}: taxa de {format.amount(amount)}
    </p>
  ))
}

// useOrderAssociations
export function BonusesAndFees({ page }: { page: number }) {
  const { data } = useOrderAssociations({ page })
  const format = useFormat()
  return data?.items.map(({ id, orderNumber, description, amount }) => (
    <p key={id}>
      Pedido {orderNumber}: {description}, {format.amount(amount)}
    </p>
  ))
}

// useOrders
export function Bonuses() {
  const [page, setPage] = useState(1)
  const { data } = useOrders({ type: 'bonus', page })
  const format = useFormat()
  return (
    <>
      {data?.items.map(({ orderNumber, amount }) => (
        <p key={orderNumber}>{format.amount(amount)}</p>
      ))}
      {data?.hasMore && (
        <button type="button" onClick={() => setPage(page + 1)}>
          Próxima página
        </button>
      )}
    </>
  )
}
