import { Component, type ReactNode } from 'react'

type RouteBoundaryProps = { fallback: ReactNode; children: ReactNode }

/** Keeps a page that throws from taking the rest of the site with it. */
export class RouteBoundary extends Component<RouteBoundaryProps, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(): void {
    // For the stream of events, where a brand has one.
    dispatchEvent(new Event('casino:crash'))
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}
