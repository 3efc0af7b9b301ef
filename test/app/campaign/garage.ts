import { applyEdit } from '../../../app/campaign/apply'
import { newCampaign } from '../../../app/campaign/campaign'
import { firstGame, newEncounter, withPlay } from '../../../app/campaign/encounter'
import { planSchema } from '../../../app/campaign/planning/plan'
import { seededThrower } from '../../../app/dice/seeded'
import { act } from '../../../app/encounter/play'
import { systemOf } from '../../../app/systems'

export const NOW = '2026-05-01T20:00:00.000Z'

export function edited(campaign, ...edits) {
  const circumstances = { now: NOW, thrower: seededThrower(1) }
  return edits.reduce((result, edit) => applyEdit(result, edit, circumstances).campaign, campaign)
}

/** Mara drives Magpie with Kit at its gun, and Rook drives Jackal. */
export function garage() {
  const gun = { name: 'Harpoon', damage: '2d6', shots: 3, gunner: 'kit' }
  return edited(newCampaign('Dust Road', 'old-school'), {
    type: 'put',
    label: 'Import',
    people: [
      { id: 'mara', name: 'Mara', maxHp: 12 },
      { id: 'kit', name: 'Kit', maxHp: 8 },
      { id: 'rook', name: 'Rook' },
    ],
    vehicles: [
      { id: 'magpie', name: 'Magpie', maxSpeed: 100, maxHp: 60, driver: 'mara', passengers: ['kit'], weapons: [gun] },
      { id: 'jackal', name: 'Jackal', maxSpeed: 90, maxHp: 40, driver: 'rook' },
    ],
  })
}

export const preparation = (name, plan = { vehicles: [{ id: 'magpie' }, { id: 'jackal' }] }) => ({
  name,
  notes: '',
  plan: planSchema.parse(plan),
})

export const damage = (target, amount) => ({ do: 'damage', target, amount, cause: 'Pothole' })

export function played(campaign, plan, ...commands) {
  const encounter = newEncounter(preparation('Ambush', plan), NOW)
  const step = (game, command) => act(systemOf(campaign.rules), game, { type: 'attempt', command }, seededThrower(1))
  return withPlay(campaign, encounter, commands.reduce(step, firstGame(campaign, encounter)).play)
}

export const record = ({ vehicles, people, crews }, id) =>
  [...vehicles, ...people, ...crews].find((one) => one.id === id)
