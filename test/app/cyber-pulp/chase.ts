import { accountOf, marksOf } from '../../../app/encounter/accounts'
import { namesIn, plainText } from '../../../app/encounter/log'
import { parseScript, playScript } from '../../../app/scripts/script'

/** Juno drives the cab, which is the quarry, and Vex the cruiser: both at 100 mph, with skill 5, so AC 15. */
export function play(
  { rulings = {}, juno = {}, vex = {}, cab = {}, cruiser = {}, people = [], vehicles = [] },
  ...steps
) {
  const driver = { driverSkill: 5, training: 'trained', fort: 2, attackBonus: 4 }
  const script = parseScript({
    rules: 'cyber-pulp',
    rulings,
    people: [{ id: 'juno', ...driver, ...juno }, { id: 'vex', ...driver, ...vex }, ...people],
    vehicles: [
      { id: 'cab', maxSpeed: 100, side: 'quarry', driver: 'juno', ...cab },
      { id: 'cruiser', maxSpeed: 100, driver: 'vex', ...cruiser },
      ...vehicles,
    ],
    steps,
  })
  // With no seed, a roll that is missing or left over is refused: the dice listed are exactly those asked for.
  const { chase, play } = playScript(script, null)
  const names = namesIn(chase)
  const accounts = play.steps.map((step) => accountOf(script.system, step, names))
  return {
    ...Object.fromEntries([...chase.vehicles, ...chase.people].map((member) => [member.id, member])),
    chase,
    order: chase.order.map(({ id }) => id),
    accounts,
    log: accounts.flatMap(({ lines }) => lines.map((line) => '  '.repeat(line.depth) + plainText(line.text))),
    marks: play.steps.flatMap((step) => marksOf(script.system, step.events, names)),
  }
}

/** "attack vex 12, damage vex 6 2d4": a d20 unless other dice are named. */
function dice(rolls = '') {
  return rolls
    .split(', ')
    .filter(Boolean)
    .map((roll) => {
      const [purpose, by, total, bare = '1d20'] = roll.split(' ')
      return { for: purpose, by, dice: bare, total: Number(total) }
    })
}

export const step = (name, fields = {}, rolls = '') => ({ do: name, ...fields, dice: dice(rolls) })
export const shoot = (target, rolls = '', fields = {}) =>
  step('attack', { attacker: 'vex', weapon: { damage: '2d4' }, target, ...fields }, rolls)
export const armed = (weaponClass) => ({ weapon: { damage: '2d4', class: weaponClass } })

/** The bare dice of each driver, by id. */
export const initiative = (faces) =>
  step(
    'rollInitiative',
    {},
    Object.entries(faces)
      .map(([by, face]) => `initiative ${by} ${face}`)
      .join(', '),
  )
export const junoFirst = initiative({ juno: 15, vex: 3 })
export const vexFirst = initiative({ juno: 3, vex: 15 })
export const endRound = { do: 'endRound' }
