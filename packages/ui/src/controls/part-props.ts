import type { ComponentPropsWithoutRef, ElementType } from 'react'

/** A component's own props, and all others of the element that it renders. */
export type PartProps<Element extends ElementType, Own = unknown> = Own &
  Omit<ComponentPropsWithoutRef<Element>, keyof Own>
