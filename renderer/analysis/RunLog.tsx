import { X } from 'lucide-react'
import { type ReactElement, useEffect, useState } from 'react'
import { outcomesOf } from '../../app/analysis/run'
import { useSystem } from '../campaign/store'
import { Button } from '../components/Button'
import { NumberField } from '../components/NumberField'
import { Log } from '../table/Log'
import { useNames } from '../table/useNames'
import { Analyst } from './analyst'
import type { Jobs } from './jobs'
import type { Result } from './useSimulation'

const PAGE = 60

interface RunLogProps {
  result: Result
  run: number
  onOpenRun(run: number | null): void
}

/** One run of a simulation, played again from its own seed and told as the table would tell it. */
export function RunLog({ result: { chase, setup, seed, report }, run, onOpenRun }: RunLogProps): ReactElement {
  const system = useSystem()
  const names = useNames(chase)
  const [replay, setReplay] = useState<Jobs['replay']['answer'] | null>(null)
  const [shown, setShown] = useState(PAGE)
  useEffect(() => {
    setReplay(null)
    setShown(PAGE)
    const analyst = new Analyst('replay')
    analyst.ask({ chase, setup, seed, run }, setReplay)
    return () => analyst.dismiss()
  }, [chase, setup, seed, run])

  return (
    <div className="run-log">
      <div className="row">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in the field opens that run, and starts no simulation. */}
        <div onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
          <NumberField label="Run" width={96} min={1} max={report.runs} value={run} onCommit={onOpenRun} />
        </div>
        <p className="name" role="status">
          {replay && outcomesOf(system)[replay.outcome]?.label}
        </p>
        <Button variant="quiet" icon={X} aria-label="Close the log" onClick={() => onOpenRun(null)} />
      </div>
      {replay && (
        <Log system={system} steps={replay.steps} cursor={Math.min(shown, replay.steps.length)} names={names} fromStart>
          {shown < replay.steps.length && (
            <Button variant="link" onClick={() => setShown(shown + PAGE)}>
              Show later steps
            </Button>
          )}
        </Log>
      )}
    </div>
  )
}
