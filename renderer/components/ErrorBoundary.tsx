import { Component, type ReactNode } from 'react'
import { Button } from './Button'
import { Empty } from './Empty'

/** Keeps a fault in one screen from blanking the window. React reports the error itself to the console. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    return (
      <Empty
        title="This could not be shown"
        actions={<Button onClick={() => this.setState({ failed: false })}>Try again</Button>}
      >
        Motorpool met a fault of its own. Your campaign is saved, and the details are in the log under Help.
      </Empty>
    )
  }
}
