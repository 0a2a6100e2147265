// biome-ignore lint/correctness/noUnusedImports: Storybook compiles a panel's JSX to `React.createElement`
import React, { type ChangeEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { Button } from 'storybook/internal/components'
import { useChannel } from 'storybook/manager-api'
import { ASK, type Outcome, REPORT, type Report, type Request, type Row } from './channel.js'
import { Frame } from './panel-frame.js'
import { PanelRow } from './panel-row.js'

const fails = ({ contrasts }: Row): number =>
  contrasts.filter(({ ratio, least }) => ratio < least).length

/** The token editor, beside every story. */
export function Panel(): ReactElement {
  const [rows, setRows] = useState<Row[]>()
  const [outcome, setOutcome] = useState<Outcome>()
  const [search, setSearch] = useState('')
  const picker = useRef<HTMLInputElement>(null)
  const emit = useChannel({
    [REPORT](report: Report) {
      setRows(report.rows)
      if (report.outcome) setOutcome(report.outcome)
    },
  })
  const ask = (request: Request): void => void emit(ASK, request)
  useEffect(() => void emit(ASK, { type: 'report' }), [emit])

  async function importFile({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? []
    if (!file) return
    const bytes = new Uint8Array(await file.arrayBuffer())
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    ask({ type: 'import', file: file.name, base64 })
    // Or the same file, once corrected, would be no change.
    target.value = ''
  }

  if (!rows?.length)
    return (
      <Frame>
        <p>{rows ? 'No styles, so no tokens. Choose a brand in the toolbar.' : 'Loading…'}</p>
      </Frame>
    )

  const edited = rows.filter((row) => row.edited).length
  const failing = rows.reduce((sum, row) => sum + fails(row), 0)
  const wanted = search.trim().toLowerCase()
  const shown = rows.filter(({ name, purpose }) =>
    `${name} ${purpose}`.toLowerCase().includes(wanted),
  )
  const general = outcome?.name ? undefined : outcome
  return (
    <Frame>
      <header>
        <input
          type="search"
          aria-label="Find a token"
          placeholder="Find a token"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <span data-failed={failing > 0 || undefined}>
          {edited} changed · {failing > 0 ? `${failing} below WCAG AA` : 'contrast meets WCAG AA'}
        </span>
        <Button ariaLabel={false} onClick={() => ask({ type: 'export-css' })}>
          Export brand.css
        </Button>
        <Button ariaLabel={false} onClick={() => ask({ type: 'export-json' })}>
          Export JSON
        </Button>
        <Button ariaLabel={false} onClick={() => picker.current?.click()}>
          Import JSON
        </Button>
        <Button ariaLabel={false} disabled={edited === 0} onClick={() => ask({ type: 'reset' })}>
          Reset all
        </Button>
        <input type="file" accept=".json,.tokens" hidden ref={picker} onChange={importFile} />
        <p role="status" data-failed={general?.failed}>
          {general?.text}
        </p>
      </header>
      {shown.length === 0 && <p>No token matches “{search}”.</p>}
      <ul>
        {shown.map((row) => (
          <PanelRow
            key={row.name}
            row={row}
            problem={outcome?.failed && outcome.name === row.name ? outcome.text : undefined}
            onChange={(value) => ask({ type: 'set', name: row.name, value })}
          />
        ))}
      </ul>
    </Frame>
  )
}
