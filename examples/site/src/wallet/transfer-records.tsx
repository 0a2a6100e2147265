import { useTranslate } from '@casino/hooks'
import { ButtonLink, Card, TransferList, UnsettledNotice } from '@casino/ui'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { useRecordParams } from '../app/use-record-params.js'
import { walletCopy } from './messages.js'
import { WalletPage } from './wallet-page.js'

const forms = { deposit: 'deposit', withdrawal: 'withdraw' } as const

/** A page of deposits or withdrawals, where an unclear one is checked and struck out. */
export function TransferRecords({ kind }: { kind: keyof typeof forms }): ReactElement {
  const t = useTranslate(walletCopy)
  const form = forms[kind]
  return (
    <WalletPage title={t(`site.wallet.${kind}s`)}>
      <UnsettledNotice kind={kind} />
      <Card>
        <TransferList
          kind={kind}
          {...useRecordParams()}
          emptyAction={<ButtonLink href={paths[form]}>{t(`site.wallet.${form}`)}</ButtonLink>}
        />
      </Card>
    </WalletPage>
  )
}
