import {
  type CasinoQueryResult,
  type UnsettledFinding,
  type UnsettledTransfers,
  useFormat,
} from '@casino/hooks'
import type { Page, Transfer, TransferStatus } from '@casino/sdk'
import type { ReactElement } from 'react'
import { Loaded } from './loaded.js'

const statusNames: Record<TransferStatus, string> = {
  pending: 'Pendente',
  completed: 'Concluído',
  failed: 'Recusado',
  expired: 'Expirado',
  cancelled: 'Cancelado',
  unknown: 'Sem situação',
}

const findings: Record<UnsettledFinding['outcome'], string> = {
  checking: 'ficou sem resposta. Estamos conferindo.',
  unreadable: 'ficou sem resposta, e a lista não carrega. Não peça de novo por enquanto.',
  unclear: 'ficou sem resposta. Procure-o na lista abaixo antes de pedir de novo.',
  'not-found': 'ficou sem resposta e ainda não consta na lista. Ele ainda pode chegar.',
  failed: 'foi recusado:',
  made: 'foi registrado. Não peça de novo:',
  'made-twice': 'foi registrado mais de uma vez. Informe ao suporte:',
}

type RecordsProps = {
  title: string
  query: CasinoQueryResult<Page<Transfer>>
  unsettled: UnsettledTransfers
}

/** The latest transfers. What became of an unclear one stands here, above its row. */
export function Records({ title, query, unsettled }: RecordsProps): ReactElement {
  const format = useFormat()
  return (
    <section className={unsettled.transfers.length > 0 ? 'max-md:order-first' : undefined}>
      <h2 className="border-b-2 pb-2 text-2xl font-bold">{title}</h2>
      {unsettled.transfers.length > 0 && (
        <div role="alert" className="my-4 grid gap-3 border-2 border-stamp bg-sheet p-4">
          <p className="kicker text-stamp">Sem confirmação</p>
          {unsettled.findings.map(({ transfer: { id, amount }, outcome, records }) => (
            <p key={id}>
              O pedido {amount !== undefined && <b>de {format.amount(amount)}</b>}{' '}
              {findings[outcome]} {records.map(({ orderNumber }) => orderNumber).join(', ')}
            </p>
          ))}
          <button type="button" className="button-quiet" onClick={unsettled.dismiss}>
            Já conferi
          </button>
        </div>
      )}
      <Loaded query={query}>
        {({ items }) => (
          <ul>
            {items.length === 0 && <li className="py-3 italic">Nada registrado ainda.</li>}
            {items.slice(0, 6).map(({ orderNumber, amount, status, createdAt }) => (
              <li key={orderNumber} className="flex items-center justify-between border-b py-2">
                <span className="grid">
                  <b className="text-lg tabular-nums">{format.amount(amount)}</b>
                  <span className="text-sm text-faded">{format.dateTime(createdAt)}</span>
                </span>
                <span className={status === 'completed' ? 'kicker' : 'kicker text-stamp'}>
                  {statusNames[status]}
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  )
}
