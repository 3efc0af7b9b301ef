import { type ReactElement, useEffect, useMemo, useState } from 'react'
import { FORECAST_SEED } from '../../app/analysis/forecast'
import { describeSetup, parseSetup, type Setup, tacticsFor } from '../../app/analysis/setup'
import { withSides } from '../../app/analysis/sides'
import { type Report, whyNotSimulate } from '../../app/analysis/simulation'
import type { Plan } from '../../app/campaign/planning/plan'
import { SIDES, type Side } from '../../app/encounter/cast'
import { type Chase, findById } from '../../app/encounter/chase'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { figure } from '../../app/text/words'
import { call } from '../bridge'
import { currentView, useSystem } from '../campaign/store'
import { announce, Dialog, Empty, NumberField, Select, toastProblem } from '../components'
import { Analyst } from './analyst'
import { Findings } from './Findings'
import type { Trial } from './jobs'
import { RunLog } from './RunLog'
import './Simulate.css'

interface SimulateDialogProps {
  encounterId: string
  /** Where every run starts: a prepared encounter's opening, or a running one as it stands. */
  chase: Chase
  onClose: () => void
}

const RUNS = [2_000, 10_000, 100_000, 1_000_000].map((value) => ({ value, label: figure(value) }))

/** All that lies behind the forecast. It runs again whenever a field changes. */
export function SimulateDialog({ encounterId, chase: given, onClose }: SimulateDialogProps): ReactElement {
  const system = useSystem()
  const { chase, choice } = useMemo(() => withSides(system, given), [system, given])
  const { setup, problem, order } = useSetup(encounterId, chase)
  const [runs, setRuns] = useState(2_000)
  const [seed, setSeed] = useState(FORECAST_SEED)
  const [openRun, setOpenRun] = useState<number | null>(null)
  const refusal = whyNotSimulate(chase)
  const trial = useMemo(() => ({ chase, setup, seed }), [chase, setup, seed])
  const report = useReport(refusal ? null : trial, runs)
  return (
    <Dialog title="Simulate the chase" size="full" onClose={onClose}>
      <div className="simulate">
        <div className="simulate-setup stack">
          {problem && <p className="tone-harm small">{problem} The usual tactics are shown instead.</p>}
          {choice && <p className="tone-spin small">{choice}</p>}
          {SIDES.map((side) => (
            <Select
              key={side}
              label={side === 'quarry' ? 'Quarry’s tactic' : 'Pursuers’ tactic'}
              hint={system.tactics.choices[setup.tactics[side]]?.summary}
              width={240}
              value={setup.tactics[side]}
              options={tacticsFor(system, side).map(([value, { name }]) => ({ value, label: name }))}
              onChange={(tactic) => order(side, tactic)}
            />
          ))}
          <div className="fields">
            <Select label="Runs" width={124} value={runs} options={RUNS} onChange={setRuns} />
            <NumberField label="Seed" width={104} min={0} max={2 ** 32 - 1} value={seed} onCommit={setSeed} />
          </div>
          <p className="small muted">{describeSetup(system, setup).at(-1)}.</p>
          {report && report.runs < runs && <progress aria-label="Runs played" max={runs} value={report.runs} />}
        </div>
        {refusal && <Empty title="Nobody to chase">{refusal}</Empty>}
        {report && <Findings report={report} onOpenRun={setOpenRun} />}
        {report && openRun !== null && <RunLog trial={trial} runs={runs} run={openRun} onOpenRun={setOpenRun} />}
      </div>
    </Dialog>
  )
}

function useReport(trial: Trial | null, runs: number): Report | null {
  const [report, setReport] = useState<Report | null>(null)
  useEffect(() => {
    if (!trial) return
    const analyst = new Analyst('simulate')
    analyst.ask({ ...trial, runs }, (heard) => {
      setReport(heard)
      if (heard?.runs === runs) announce('The simulation is done.')
    })
    return () => analyst.dismiss()
  }, [trial, runs])
  return report
}

function planOf(encounterId: string): Plan | undefined {
  return findById(currentView().encounters, encounterId)?.plan
}

/** A script may have brought in tactics that make no sense. The usual ones stand in, and `problem` says why. */
function useSetup(
  encounterId: string,
  chase: Chase,
): { setup: Setup; problem: string | null; order(side: Side, tactic: string): void } {
  const system = useSystem()
  const [tactics, setTactics] = useState(() => planOf(encounterId)?.tactics)
  const { setup, problem } = useMemo(() => {
    const parsed = orRefusal(() => parseSetup(system, chase, { tactics }))
    return parsed instanceof Refusal
      ? { setup: parseSetup(system, chase, {}), problem: parsed.message }
      : { setup: parsed, problem: null }
  }, [system, chase, tactics])
  function order(side: Side, tactic: string): void {
    const changed = { ...setup.tactics, [side]: tactic }
    const plan = planOf(encounterId)
    setTactics(changed)
    if (plan) call('encounter:edit', { id: encounterId, plan: { ...plan, tactics: changed } }).catch(toastProblem)
  }
  return { setup, problem, order }
}
