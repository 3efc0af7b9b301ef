import { X } from 'lucide-react'
import { type ReactElement, useEffect, useState } from 'react'
import { OUTCOME_WORDS } from '../../app/encounter/ending'
import { useSystem } from '../campaign/store'
import { Button, LinkButton, NumberField } from '../components'
import { Log } from '../table/Log'
import { useNames } from '../table/useNames'
import { Analyst } from './analyst'
import type { Jobs, Trial } from './jobs'

const PAGE = 60

interface RunLogProps {
  trial: Trial
  runs: number
  run: number
  onOpenRun(run: number | null): void
}

/** One run of a simulation, played again from its own seed and told as the table would tell it. */
export function RunLog({ trial, runs, run, onOpenRun }: RunLogProps): ReactElement {
  const system = useSystem()
  const names = useNames(trial.chase)
  const [replay, setReplay] = useState<Jobs['replay']['answer'] | null>(null)
  const [shown, setShown] = useState(PAGE)
  useEffect(() => {
    setReplay(null)
    setShown(PAGE)
    const analyst = new Analyst('replay')
    analyst.ask({ ...trial, run }, setReplay)
    return () => analyst.dismiss()
  }, [trial, run])

  return (
    <div className="run-log">
      <div className="row">
        <NumberField label="Run" width={96} min={1} max={runs} value={run} onCommit={onOpenRun} />
        <p className="name" role="status">
          {replay && OUTCOME_WORDS[replay.outcome].label}
        </p>
        <Button variant="quiet" icon={X} aria-label="Close the log" onClick={() => onOpenRun(null)} />
      </div>
      {replay && (
        <Log
          system={system}
          chase={trial.chase}
          steps={replay.steps}
          cursor={Math.min(shown, replay.steps.length)}
          names={names}
          fromStart
        >
          {shown < replay.steps.length && (
            <LinkButton onClick={() => setShown(shown + PAGE)}>Show later steps</LinkButton>
          )}
        </Log>
      )}
    </div>
  )
}
