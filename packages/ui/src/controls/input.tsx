'use client'

import { type ComponentPropsWithoutRef, forwardRef } from 'react'
import { useReplacement } from './components-context.js'

/** Props of an input that takes text or a date. */
export type InputProps = ComponentPropsWithoutRef<'input'>

/** Every input that takes text or a date: the app's own, or a plain one. */
export const Input = forwardRef<HTMLInputElement, InputProps>(function Input(props, ref) {
  return useReplacement('Input', { ...props, ref }) ?? <input {...props} ref={ref} />
})
