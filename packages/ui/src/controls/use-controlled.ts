'use client'

import { useState } from 'react'

/** A value that the app holds if it gives one, and the component otherwise. Either way it is told. */
export function useControlled<Value>(
  given: Value | undefined,
  initial: Value,
  onChange: ((value: Value) => void) | undefined,
): [Value, (value: Value) => void] {
  const [own, setOwn] = useState(initial)
  function change(value: Value): void {
    setOwn(value)
    onChange?.(value)
  }
  return [given === undefined ? own : given, change]
}
