import './Simulate.css'
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from 'react'
import { withSides } from '../../app/analysis/sides'
import { whyNotSimulate } from '../../app/analysis/simulation'
import type { Chase } from '../../app/encounter/chase'
import { figure } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Empty } from '../components/Empty'
import { NumberField } from '../components/NumberField'
import { Select } from '../components/Select'
import { Findings } from './Findings'
import { RunLog } from './RunLog'
import { SetupFields } from './SetupFields'
import { useSetup } from './useSetup'
import { isSameTrial, useSimulation } from './useSimulation'

export interface SimulateDialogProps {
  encounterId: string
  /** Where every run starts: a prepared encounter's opening, or a running one as it stands. */
  chase: Chase
  onClose: () => void
}

const RUNS = [1_000, 10_000, 100_000, 1_000_000].map((value) => ({ value, label: figure(value) }))

export function SimulateDialog({ encounterId, chase: given, onClose }: SimulateDialogProps): ReactElement {
  const system = useSystem()
  const { chase, choice } = useMemo(() => withSides(system, given), [system, given])
  const { setup, problem, change } = useSetup(encounterId, chase)
  const { latest, previous, running, start, stop } = useSimulation(encounterId)
  const [runs, setRuns] = useState(latest?.runs ?? 10_000)
  const [seed, setSeed] = useState(latest?.seed ?? 1)
  const [openRun, setOpenRun] = useState<number | null>(null)
  const refusal = whyNotSimulate(chase)
  const question = { chase, setup, seed, runs }
  const isCurrent = latest !== undefined && isSameTrial(latest, question)

  function simulate(): void {
    setOpenRun(null)
    if (!refusal) start(question)
  }
  const simulateIfNew = useEffectEvent(() => isCurrent || simulate())
  useEffect(() => void simulateIfNew(), [])

  const actions = (
    <>
      {running && (
        <>
          <progress
            className="simulate-progress"
            aria-label="Runs"
            max={runs}
            value={isCurrent ? latest.report.runs : 0}
          />
          <Button onClick={stop}>Stop</Button>
        </>
      )}
      {!running && latest && !isCurrent && <p className="muted">These results are from before your change.</p>}
      <Button type="submit" variant="primary" shortcut="Enter" disabled={refusal !== null} data-autofocus>
        Simulate
      </Button>
    </>
  )
  return (
    <Dialog title="Simulate the chase" size="full" actions={actions} onSubmit={simulate} onClose={onClose}>
      <div className="simulate">
        <div className="simulate-setup stack">
          {problem && <p className="tone-harm small">{problem} The usual settings are shown instead.</p>}
          {choice && <p className="tone-spin small">{choice}</p>}
          <SetupFields setup={setup} onChange={change} />
          <div className="fields">
            <Select label="Runs" width={124} value={runs} options={RUNS} onChange={setRuns} />
            <NumberField label="Seed" width={104} min={0} max={2 ** 32 - 1} value={seed} onCommit={setSeed} />
          </div>
        </div>
        {refusal && <Empty title="Nobody to chase">{refusal}</Empty>}
        {!refusal && latest && <Findings result={latest} previous={previous} onOpenRun={setOpenRun} />}
        {latest && openRun !== null && <RunLog result={latest} run={openRun} onOpenRun={setOpenRun} />}
      </div>
    </Dialog>
  )
}
