'use client'

import { useAgencyMechanism, useRestriction, useTranslate } from '@casino/hooks'
import { forwardRef, type ReactElement, type ReactNode } from 'react'
import { flags } from '../controls/flags.js'
import type { PartProps } from '../controls/part-props.js'
import { Card } from '../display/card.js'
import { Notice } from '../feedback/notice.js'
import { QueryView, type ViewedQuery, viewState } from '../feedback/query-view.js'
import { RestrictionNotice } from '../protection/restriction-notice.js'
import { AgencyTiers } from './agency-tiers.js'
import { agencyLabels } from './messages.js'

type Section = 'recharge' | 'betting' | 'settlement'

/**
 * The commission rates and how they are paid. Each section loads, fails and is retried by itself.
 * A paused or excluded member sees none of them (`data-restricted`).
 */
export const AgencyMechanism = forwardRef<HTMLDivElement, PartProps<'div'>>(
  function AgencyMechanism(props, ref) {
    const t = useTranslate(agencyLabels)
    const mechanism = useAgencyMechanism()
    const { restriction, isLoading } = useRestriction()

    function section<Data>(
      name: Section,
      loaded: ViewedQuery<Data>,
      show: (data: Data) => ReactNode,
    ): ReactElement {
      // No offer may flash by before it is known whether the member may see it.
      const query = isLoading ? { ...loaded, data: undefined } : loaded
      return (
        <Card
          key={name}
          title={t(`ui.mechanism.${name}`)}
          data-section={name}
          data-state={viewState(query)}
        >
          <QueryView query={query} empty={<Notice>{t('ui.mechanism.empty')}</Notice>}>
            {show}
          </QueryView>
        </Card>
      )
    }

    return (
      <div
        data-part="agency-mechanism"
        {...flags({ restricted: restriction })}
        {...props}
        ref={ref}
      >
        {restriction ? (
          <RestrictionNotice restriction={restriction} />
        ) : (
          <>
            {(['recharge', 'betting'] as const).map((name) =>
              section(name, mechanism[name], (tiers) => (
                <AgencyTiers caption={t(`ui.mechanism.${name}`)} tiers={tiers} />
              )),
            )}
            {section('settlement', mechanism.settlement, (rules) => (
              <ul data-part="settlement-rules">
                {rules.map(({ title, content }) => (
                  <li data-part="settlement-rule" key={`${title} ${content}`}>
                    {title && <strong>{title}</strong>} {content}
                  </li>
                ))}
              </ul>
            ))}
          </>
        )}
      </div>
    )
  },
)
