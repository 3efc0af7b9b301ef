import './App.css'
import { type ReactElement, Suspense } from 'react'
import { ErrorBoundary } from '../components/ErrorBoundary'
import { Toasts } from '../components/Toasts'
import { Navigation } from './Navigation'
import { useScreen } from './route'
import { SCREENS } from './screens'

export function App(): ReactElement {
  const screen = useScreen()
  const Screen = SCREENS[screen]
  return (
    <div className="app">
      {screen !== 'table' && <Navigation />}
      <main className="app-screen">
        <ErrorBoundary key={screen}>
          <Suspense>{Screen && <Screen />}</Suspense>
        </ErrorBoundary>
      </main>
      <Toasts />
    </div>
  )
}
