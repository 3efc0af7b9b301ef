import { Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useView } from '../campaign/store'
import { go } from './route'

/** The way back to the table from any screen. With several chases paused, it leads to the list of them. */
export function PausedChase(): ReactElement | null {
  const paused = useView((view) => view.encounters).filter(({ running }) => running)
  const [chase] = paused
  if (!chase) return null
  const several = paused.length > 1
  const label = several ? `${paused.length} paused` : 'To the table'
  return (
    <button
      type="button"
      className="navigation-place navigation-paused"
      aria-label={label}
      title={paused.map(({ name }) => name).join('\n')}
      onClick={() => (several ? go('encounters', {}) : go('table', { id: chase.id }))}
    >
      <Play size={20} strokeWidth={1.8} />
      <span>{label}</span>
    </button>
  )
}
