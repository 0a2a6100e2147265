'use client'

import {
  type UseGameTransferFormParameters,
  useBalance,
  useCasinoClient,
  useFormat,
  useGameTransferForm,
  useTranslate,
} from '@casino/hooks'
import { formatAmount } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Amount } from '../display/amount.js'
import { Facts } from '../display/facts.js'
import { QueryView } from '../feedback/query-view.js'
import { Skeleton } from '../feedback/skeleton.js'
import { ChoiceField } from '../forms/choice-field.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { uiWalletMessages } from './messages.js'

/** Props of `GameTransferForm`. With a `platform`, the player doesn't choose one. */
export type GameTransferFormProps = PartProps<
  'div',
  Pick<UseGameTransferFormParameters, 'direction' | 'platform'> & { onSuccess?(): void }
>

/** Moves an amount between the main balance and one game platform. */
export const GameTransferForm = forwardRef<HTMLDivElement, GameTransferFormProps>(
  function GameTransferForm({ direction = 'to-game', platform, onSuccess, ...props }, ref) {
    const t = useTranslate(uiWalletMessages)
    const format = useFormat()
    const { language } = useCasinoClient()
    const balance = useBalance().data
    const form = useGameTransferForm({ direction, platform, onSuccess })
    const { platforms, available } = form
    const held = platforms.data?.find((one) => one.platform === platform)?.balance
    const all = available ? (
      <Button
        variant="quiet"
        onClick={() =>
          form.setValue('amount', formatAmount(available, language, { symbol: false }))
        }
      >
        {t('ui.platforms.all')}
      </Button>
    ) : undefined

    return (
      <Part as="div" data-part="game-transfer-form" {...props} ref={ref}>
        <Form
          form={form}
          submitLabel={t(`ui.platforms.${direction}`)}
          success={t('ui.platforms.transferred')}
        >
          <Facts
            facts={[
              { label: t('ui.platforms.main-balance'), value: <Amount value={balance} /> },
              { label: t('ui.platforms.game-balance'), value: platform && <Amount value={held} /> },
            ]}
          />
          {!platform && (
            <QueryView query={platforms} loading={<Skeleton count={2} />}>
              {(listed) => (
                <ChoiceField
                  field={form.field('platform')}
                  label={t('ui.platforms.platform')}
                  choices={listed
                    .filter((one) => direction === 'to-game' || one.balance > 0)
                    .map((one) => ({
                      value: one.platform,
                      label: one.name,
                      description: format.amount(one.balance),
                    }))}
                />
              )}
            </QueryView>
          )}
          <TextField
            field={form.field('amount')}
            label={t('ui.platforms.amount')}
            prefix="R$"
            suffix={all}
          />
        </Form>
      </Part>
    )
  },
)
