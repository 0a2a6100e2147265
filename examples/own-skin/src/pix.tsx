import { useFormat } from '@casino/hooks'
import { type ReactElement, useState } from 'react'
import { renderSVG } from 'uqr'

type PixProps = { code: string; expiresAt: string | undefined }

/** A Pix code, to copy or to scan. */
export function Pix({ code, expiresAt }: PixProps): ReactElement {
  const format = useFormat()
  const [copied, setCopied] = useState<boolean>()
  const qr = `data:image/svg+xml,${encodeURIComponent(renderSVG(code, { border: 4 }))}`

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code)
      setCopied(true)
    } catch {
      setCopied(false)
    }
  }

  return (
    <section className="mb-10 grid items-start gap-6 border-2 bg-sheet p-4 md:grid-cols-[14rem_1fr]">
      <div className="grid gap-3">
        <button type="button" className="button" onClick={copy}>
          Copiar o código Pix
        </button>
        <p aria-live="polite" className="italic empty:sr-only">
          {copied !== undefined && (copied ? 'Copiado.' : 'Selecione o código e copie-o.')}
        </p>
        <code className="text-sm break-all select-all">{code}</code>
        {expiresAt && <p className="text-faded">Pague até {format.dateTime(expiresAt)}.</p>}
        <a
          className="underline"
          href={`/__sandbox/bank?${new URLSearchParams({ code })}`}
          target="_blank"
          rel="noreferrer"
        >
          Abrir o banco de mentira
        </a>
      </div>
      <img className="mx-auto w-56 md:order-first" src={qr} alt="QR code do Pix" />
    </section>
  )
}
