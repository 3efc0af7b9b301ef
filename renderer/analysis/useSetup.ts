import { useState } from 'react'
import { parseSetup, type Setup } from '../../app/analysis/setup'
import type { Plan } from '../../app/campaign/planning/plan'
import { type Chase, findById } from '../../app/encounter/chase'
import type { System } from '../../app/encounter/system'
import { Refusal } from '../../app/input/refusal'
import { call } from '../bridge'
import { currentView, useSystem } from '../campaign/store'
import { toastProblem } from '../components/toast'

type Given = Pick<Plan, 'tactics' | 'ending'>

export function planOf(encounterId: string): Plan | undefined {
  return findById(currentView().encounters, encounterId)?.plan
}

/** A script may have brought in tactics that make no sense. The usual ones stand in, and `problem` says why. */
function readSetup(system: System, chase: Chase, given: Given): { setup: Setup; problem: string | null } {
  try {
    return { setup: parseSetup(system, chase, given), problem: null }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { setup: parseSetup(system, chase, {}), problem: error.message }
  }
}

/** An encounter's tactics and ending. Only what is changed is kept in its plan, so that the rest follows the cast. */
export function useSetup(
  encounterId: string,
  chase: Chase,
): ReturnType<typeof readSetup> & { change(part: keyof Setup, key: string, value: string | number | null): void } {
  const system = useSystem()
  const [given, setGiven] = useState<Given>(() => planOf(encounterId) ?? {})
  const { setup, problem } = readSetup(system, chase, given)
  function change(part: keyof Setup, key: string, value: string | number | null): void {
    const kept: Given = problem ? { tactics: {}, ending: {} } : { tactics: given.tactics, ending: given.ending }
    const changed = { ...kept, [part]: Object.assign({}, kept[part], { [key]: value }) }
    const plan = planOf(encounterId)
    setGiven(changed)
    if (plan) call('encounter:edit', { id: encounterId, plan: { ...plan, ...changed } }).catch(toastProblem)
  }
  return { setup, problem, change }
}
