import './styles/index.css'
import { createRoot } from 'react-dom/client'
import { mirrorDesk } from './campaign/store'
import { ErrorBoundary } from './components/ErrorBoundary'
import { App } from './frame/App'
import { logBug, watchLifecycle } from './lifecycle'

watchLifecycle()
mirrorDesk()

const container = document.getElementById('root')
if (container) {
  createRoot(container, { onCaughtError: logBug }).render(
    <ErrorBoundary>
      <App />
    </ErrorBoundary>,
  )
}
