'use client'

import { useTranslate, type WithdrawalForm } from '@casino/hooks'
import { KeyRound, Landmark } from 'lucide-react'
import type { ReactElement } from 'react'
import { ButtonLink } from '../controls/button-link.js'
import { Heading } from '../controls/heading.js'
import { Icon } from '../controls/icon.js'
import { uiWalletMessages } from './messages.js'

type Step = WithdrawalForm['missing'][number]
type WithdrawalSetupProps = { missing: readonly Step[]; hrefs: Record<Step, string> }

const icons = {
  'withdrawal-password': <Icon name="key" glyph={KeyRound} />,
  'payout-account': <Icon name="bank" glyph={Landmark} />,
}

/** What the member must set up before a first withdrawal, each with its link. */
export function WithdrawalSetup({ missing, hrefs }: WithdrawalSetupProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  return (
    <div data-part="withdrawal-setup">
      <Heading data-part="withdrawal-setup-title">{t('ui.withdrawal.missing')}</Heading>
      <ol data-part="withdrawal-setup-steps">
        {missing.map((step, index) => (
          <li data-part="withdrawal-setup-step" key={step}>
            {icons[step]}
            <span>{t(`ui.withdrawal.missing-${step}-text`)}</span>
            <ButtonLink variant={index === 0 ? 'primary' : 'secondary'} href={hrefs[step]}>
              {t(`ui.withdrawal.missing-${step}`)}
            </ButtonLink>
          </li>
        ))}
      </ol>
    </div>
  )
}
