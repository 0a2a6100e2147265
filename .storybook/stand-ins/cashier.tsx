import type { ReactElement } from 'react'
import { Dialog } from '../../packages/ui/src/controls/dialog.js'
import type { Stage } from '../stage/create-stage.js'
import { standInUrl } from './stand-in-url.js'

type CashierProps = { stage: Stage; url: string; onClose(): void }

const TITLE = 'Sandbox cashier'

/** The sandbox's cashier over the story, where a site would have left for it. */
export function Cashier({ stage, url, onClose }: CashierProps): ReactElement {
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <iframe
        title={TITLE}
        src={standInUrl(stage.id, url)}
        style={{ inlineSize: '100%', blockSize: '30rem', border: 0, borderRadius: '0.5rem' }}
      />
    </Dialog>
  )
}
