import { BookOpen, Copy } from 'lucide-react'
import { type ReactElement, type ReactNode, useState } from 'react'
import type { Names } from '../../app/encounter/log'
import type { Game } from '../../app/encounter/play'
import type { System } from '../../app/encounter/system'
import { logAsMarkdown, roundsOf } from '../../app/encounter/transcript'
import { call } from '../bridge'
import { Button, toast, toastProblem } from '../components'
import { Log } from './Log'

interface LogPaneProps {
  system: System
  game: Game
  names: Names
  onRule: (rule: string) => void
  children?: ReactNode
}

export function LogPane({ system, game, names, onRule, children }: LogPaneProps): ReactElement {
  const { steps, cursor } = game.play
  const [isCited, setCited] = useState(false)
  function copy(): void {
    call('clipboard:write', logAsMarkdown(roundsOf(system, game))).then(
      () => toast('The log is copied as Markdown.'),
      toastProblem,
    )
  }
  return (
    <div className={isCited ? 'table-log table-log-cited' : 'table-log'}>
      <div className="row">
        <span className="eyebrow">Log</span>
        <span className="small muted push">{isCited && '* uses a ruling'}</span>
        <Button
          variant="quiet"
          icon={BookOpen}
          aria-label="Show rule numbers"
          aria-pressed={isCited}
          onClick={() => setCited(!isCited)}
        />
        <Button
          variant="quiet"
          icon={Copy}
          aria-label="Copy the log as Markdown"
          disabled={cursor === 0}
          onClick={copy}
        />
      </div>
      <Log system={system} chase={game.chase} steps={steps} cursor={cursor} names={names} onRule={onRule}>
        {children}
      </Log>
    </div>
  )
}
