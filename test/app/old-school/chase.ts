import { parseScript, playScript } from '../../../app/scripts/script'

/** Mara drives the coupe and Otto the van. Both have Dex 13, so a plain check at up to 50 mph needs 8. */
export function scriptWith({ coupe = {}, van = {}, mara = {}, otto = {}, people = [], ...rest } = {}, steps = []) {
  return {
    rules: 'old-school',
    people: [{ id: 'mara', dex: 13, maxHp: 30, ...mara }, { id: 'otto', dex: 13, maxHp: 30, ...otto }, ...people],
    vehicles: [
      { id: 'coupe', maxSpeed: 100, maxHp: 60, ac: 12, speed: 40, driver: 'mara', side: 'quarry', ...coupe },
      { id: 'van', maxSpeed: 100, maxHp: 60, ac: 12, speed: 40, driver: 'otto', ...van },
    ],
    ...rest,
    steps,
  }
}

/** The state after the steps, with everyone by id. Any roll that is missing or left over is refused. */
export function play(setup, ...steps) {
  const game = playScript(parseScript(scriptWith(setup, steps)), null)
  const { vehicles, people } = game.chase
  return { ...Object.fromEntries([...vehicles, ...people].map((one) => [one.id, one])), chase: game.chase, game }
}

/** "drive mara 1d20 7" */
export function dice(...rolls) {
  return rolls.map((roll) => {
    const [purpose, by, bare, total] = roll.split(' ')
    return { for: purpose, by, dice: bare, total: Number(total) }
  })
}

export const check = (modifier, ...rolls) => ({ do: 'driveCheck', vehicle: 'coupe', modifier, dice: dice(...rolls) })
export const drive = (speed, ...rolls) => ({ do: 'drive', vehicle: 'coupe', speed, dice: dice(...rolls) })
export const ram = (how, ...rolls) => ({ do: 'ram', vehicle: 'coupe', target: 'van', ...how, dice: dice(...rolls) })
export const endRound = (...rolls) => ({ do: 'endRound', dice: dice(...rolls) })
export const shoot = (how, ...rolls) => ({
  do: 'attack',
  attacker: 'otto',
  target: 'coupe',
  weapon: { damage: '2d6' },
  ...how,
  dice: dice(...rolls),
})
