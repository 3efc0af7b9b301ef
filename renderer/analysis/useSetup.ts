import { useMemo, useState } from 'react'
import { parseSetup, type Setup } from '../../app/analysis/setup'
import type { Plan } from '../../app/campaign/planning/plan'
import type { Side } from '../../app/encounter/cast'
import { type Chase, findById } from '../../app/encounter/chase'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { call } from '../bridge'
import { currentView, useSystem } from '../campaign/store'
import { toastProblem } from '../components/toast'

export function planOf(encounterId: string): Plan | undefined {
  return findById(currentView().encounters, encounterId)?.plan
}

/** A script may have brought in tactics that make no sense. The usual ones stand in, and `problem` says why. */
export function useSetup(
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
