import { expect, test } from 'vitest'
import { firstGame } from '../../../app/campaign/encounter'
import { seededThrower } from '../../../app/dice/seeded'
import { promptOf } from '../../../app/encounter/pause'
import { act } from '../../../app/encounter/play'
import { turnOrder } from '../../../app/encounter/turn-order'
import { systemOf } from '../../../app/systems'
import { sampleOf } from '../../samples'

/** What Enter does at the table: a whole gang's turn, the step between rounds, one action, or a yes to spending XP. */
function enter(system, { chase, play: { pause } }) {
  if (pause) return { type: 'reply', reply: promptOf(system, chase, pause).requests.map(() => true) }
  const { up, usual } = turnOrder(system, chase)
  const isOneAction = usual.command.do === 'cue' || (up && !up.gang)
  return isOneAction ? { type: 'attempt', command: usual.command } : { type: 'playOn', until: 'turn' }
}

test.each([
  ['old-school', 'run-to-kesslers-ferry'],
  ['cyber-pulp', 'last-tram-to-saint-judes'],
])('the %s sample’s first chase usually takes at most 60 keys, and always under 100', (rules, id) => {
  const [system, { campaign, encounters }] = [systemOf(rules), sampleOf(rules)]
  const counts = Array.from({ length: 20 }, (_, seed) => {
    const thrower = seededThrower(seed)
    let game = firstGame(campaign, encounters.get(id))
    // One key starts the chase, and one opens its review.
    let keys = 2
    for (; game.chase.outcome === null && keys < 100; keys++) game = act(system, game, enter(system, game), thrower)
    return keys
  })
  expect(counts.filter((keys) => keys <= 60).length).toBeGreaterThanOrEqual(18)
  expect(Math.max(...counts)).toBeLessThan(100)
})
