import './styles/index.css'
import { createRoot } from 'react-dom/client'
import { mirrorAppState } from './campaign/mirror'
import { actOncePerPress, ErrorBoundary, ignoreComposingKeys } from './components'
import { App } from './frame/App'
import { logBug, watchLifecycle } from './lifecycle'

watchLifecycle()
mirrorAppState()
actOncePerPress()
ignoreComposingKeys()

const container = document.getElementById('root')
if (container) {
  createRoot(container, { onCaughtError: logBug }).render(
    <ErrorBoundary>
      <App />
    </ErrorBoundary>,
  )
}
