'use client'

import { useCasinoClient, useGameLabels, useProviders, useTranslate } from '@casino/hooks'
import { type GameFilter, gameTags, hasOperation, isUnsupported } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { uiControlMessages } from '../controls/messages.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Select, type SelectInputProps } from '../controls/select.js'
import { viewState } from '../feedback/query-view.js'
import { uiGamesMessages } from './messages.js'

/** Props of `GameFilters`. */
export type GameFiltersProps = PartProps<
  'fieldset',
  {
    /** Its category narrows the providers on offer. */
    filter: GameFilter
    onFilterChange(filter: GameFilter): void
    /** The tags on offer. Defaults to `gameTags`. With none, there is no tag filter. */
    tags?: readonly string[]
    /** By a filter's name, props for its select: `ref`, `disabled`, `autoFocus` and so on. */
    inputProps?: { tag?: SelectInputProps; provider?: SelectInputProps }
  }
>

/** Narrows a list of games by tag and provider. */
export const GameFilters = forwardRef<HTMLFieldSetElement, GameFiltersProps>(function GameFilters(
  { filter, onFilterChange, tags = gameTags, inputProps, ...props },
  ref,
) {
  const t = useTranslate(uiGamesMessages)
  const control = useTranslate(uiControlMessages)
  const labels = useGameLabels()
  const client = useCasinoClient()
  // Fetch all providers once and filter here, so that switching category fetches only games.
  const providers = useProviders()
  const { category } = filter
  const offered = (providers.data ?? []).filter(
    ({ code, categories }) =>
      !category || !categories || categories.includes(category) || code === filter.provider,
  )
  const options = {
    tag: new Map(tags.map((tag) => [tag, labels.tag(tag)])),
    provider: new Map(offered.map(({ code, name }) => [code, name])),
  }
  const has = {
    tag: tags.length > 0,
    provider: hasOperation(client, 'listProviders') && !isUnsupported(providers.error),
  }
  const state = has.provider ? viewState(providers) : 'ready'

  return (
    <Part
      as="fieldset"
      data-part="game-filters"
      data-state={state}
      aria-label={control('ui.filters')}
      {...props}
      ref={ref}
    >
      {(['tag', 'provider'] as const).map((name) => {
        const value = filter[name] ?? ''
        if (!has[name] && !value) return null
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: `Select` is the control
          <label data-part="game-filter" data-name={name} key={name}>
            <span data-part="game-filter-label">{t(`ui.lobby.${name}`)}</span>
            <Select
              inputProps={inputProps?.[name]}
              value={value}
              onChange={({ target }) =>
                onFilterChange({ ...filter, [name]: target.value || undefined })
              }
            >
              <option value="">{t('ui.lobby.any')}</option>
              {/*
               * The URL may hold a value that isn't among the options. It still filters, so show
               * it.
               */}
              {value && !options[name].has(value) && <option>{value}</option>}
              {[...options[name]].map(([option, label]) => (
                <option key={option} value={option}>
                  {label}
                </option>
              ))}
            </Select>
          </label>
        )
      })}
      {state === 'error' && (
        <Button variant="quiet" pending={providers.isFetching} onClick={() => providers.refetch()}>
          {t('ui.lobby.reload-providers')}
        </Button>
      )}
    </Part>
  )
})
