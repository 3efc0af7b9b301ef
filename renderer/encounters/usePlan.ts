import { useMemo, useRef, useState } from 'react'
import type { OpenEncounter } from '../../app/campaign/encounter'
import { mendPlan } from '../../app/campaign/planning/mending'
import { type Plan, resolvePlan } from '../../app/campaign/planning/plan'
import { wholeCast } from '../../app/campaign/planning/scenario'
import type { Chase } from '../../app/encounter/chase'
import { call } from '../bridge'
import { save } from '../campaign/edit'
import { currentView, useCampaign } from '../campaign/store'

export interface Planning {
  plan: Plan
  opening: Chase
  /** The opening with those whom a cue brings in. */
  cast: Chase
  /** Why the stored plan no longer opens. `plan` is then a mended one, which the next change stores. */
  problem: string | null
  /** With `done`, a toast says so and offers Undo. */
  change(make: (plan: Plan, cast: Chase) => Plan, done?: string, typing?: string): Promise<boolean>
}

export function usePlan({ id, plan: stored }: OpenEncounter): Planning {
  const campaign = useCampaign((all) => all)
  // A plan is saved whole, so a change must build on one that is still on its way to the disk.
  const [unsaved, setUnsaved] = useState<Plan>()
  const latest = useRef<Plan>(undefined)
  const mended = useMemo(() => mendPlan(campaign, unsaved ?? stored), [campaign, unsaved, stored])
  const cast = useMemo(() => wholeCast(mended.plan, mended.opening), [mended])

  async function change(make: (plan: Plan, cast: Chase) => Plan, done?: string, typing?: string): Promise<boolean> {
    const view = currentView()
    const base = mendPlan(view.campaign, latest.current ?? view.encounters.find((one) => one.id === id)?.plan ?? stored)
    const plan = make(base.plan, wholeCast(base.plan, base.opening))
    const saved = await save(() => {
      resolvePlan(view.campaign, plan)
      latest.current = plan
      setUnsaved(plan)
      return call('encounter:edit', { id, plan, typing })
    }, done)
    if (latest.current === plan) {
      latest.current = undefined
      setUnsaved(undefined)
    }
    return saved
  }
  return { ...mended, cast, change }
}
