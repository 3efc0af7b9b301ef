import '../styles/index.css'
import { createRoot } from 'react-dom/client'
import { ErrorBoundary } from '../components'
import { PlayerWindow } from './PlayerWindow'

const container = document.getElementById('root')
if (container) {
  createRoot(container).render(
    <ErrorBoundary>
      <PlayerWindow />
    </ErrorBoundary>,
  )
}
