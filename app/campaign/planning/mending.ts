import type { Chase } from '../../encounter/chase'
import { orRefusal, Refusal } from '../../input/refusal'
import { type Garage, type Plan, type PlannedVehicle, planSchema, resolvePlan } from './plan'

function openingOrRefusal(campaign: Garage, plan: Plan): Chase | Refusal {
  return orRefusal(() => resolvePlan(campaign, plan).opening)
}

/**
 * The garage changes under a plan: a car that was to start at 90 mph comes home with a damaged motor. This gives the
 * plan without the starting values that no longer fit, and says what was wrong.
 */
export function mendPlan(campaign: Garage, plan: Plan): { plan: Plan; opening: Chase; problem: string | null } {
  const opening = openingOrRefusal(campaign, plan)
  if (!(opening instanceof Refusal)) return { plan, opening, problem: null }
  const fits = (member: PlannedVehicle): boolean =>
    !(openingOrRefusal(campaign, planSchema.parse({ vehicles: [member] })) instanceof Refusal)
  const vehicles = plan.vehicles.map((member) => {
    const values = Object.entries(member.values).filter(([key, value]) => fits({ ...member, values: { [key]: value } }))
    return fits(member) ? member : { ...member, values: Object.fromEntries(values) }
  })
  const mended = { ...plan, vehicles }
  const reopening = openingOrRefusal(campaign, mended)
  if (reopening instanceof Refusal) {
    const nobody = resolvePlan(campaign, planSchema.parse({})).opening
    return { plan, opening: nobody, problem: `This encounter cannot open. ${reopening.message}` }
  }
  const problem = `The garage has changed since this was prepared. ${opening.message} Set how it starts again.`
  return { plan: mended, opening: reopening, problem }
}
