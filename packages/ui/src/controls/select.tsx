'use client'

import type { ComponentPropsWithoutRef, ComponentPropsWithRef, ReactElement } from 'react'
import { useMergedProps } from './use-merged-props.js'

/** An app's props for a `<select>`: `ref`, `disabled`, `autoFocus`, handlers and so on. */
export type SelectInputProps = Omit<ComponentPropsWithRef<'select'>, 'children'>

/** A `<select>` with the kit's props, and an app's `inputProps` on top. */
export function Select({
  inputProps,
  ...own
}: ComponentPropsWithoutRef<'select'> & {
  inputProps: SelectInputProps | undefined
}): ReactElement {
  return <select data-part="input" {...useMergedProps(own, inputProps)} />
}
