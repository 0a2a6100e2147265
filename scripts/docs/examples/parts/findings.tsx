import type { UnsettledTransfers } from '@casino/hooks'

const texts = {
  checking: 'Conferindo seu último pedido…',
  unreadable: 'Ainda não foi possível conferir seu último pedido.',
  made: 'Seu último pedido foi feito.',
  'made-twice': 'Seu último pedido foi feito duas vezes. Fale com o suporte.',
  failed: 'Seu último pedido falhou.',
  'not-found': 'Seu último pedido não apareceu, mas ainda pode chegar.',
  unclear: 'Não sabemos se seu último pedido foi feito. Confira o histórico.',
}

export function Findings({ findings, dismiss }: UnsettledTransfers) {
  if (findings.length === 0) return null
  const isTold = findings.every(({ outcome }) => outcome !== 'checking' && outcome !== 'unreadable')
  return (
    <div role="alert">
      {findings.map(({ transfer, outcome }) => (
        <p key={transfer.id}>{texts[outcome]}</p>
      ))}
      {isTold && (
        <button type="button" onClick={dismiss}>
          Entendi
        </button>
      )}
    </div>
  )
}
