import { expect } from 'vitest'
import { CHECKS } from '../../../app/cyber-pulp/commands'
import { PACES } from '../../../app/cyber-pulp/rules/pace'
import { KINDS } from '../../../app/cyber-pulp/rules/vehicle'
import { TRAININGS, WEAPON_CLASSES } from '../../../app/cyber-pulp/schema'

const randomRulings = (luck) => ({
  calledShot: luck.pick(['natural', 'total']),
  explosivesHurtArmor: luck.percent(50),
  xpToSurvive: luck.between(0, 2),
  significantGap: luck.pick([0, 25, 60]),
  detection: luck.pick(['one', 'each']),
})

const person = (luck, id) => ({
  id,
  driverSkill: luck.between(-1, 6),
  training: luck.pick(TRAININGS),
  fort: luck.between(0, 8),
  attackBonus: luck.between(0, 6),
  dexBonus: luck.between(-2, 3),
  xp: luck.between(0, 2),
  maxHp: luck.between(4, 40),
  helmet: luck.percent(50),
  horsemanship: luck.percent(50),
  cannonTraining: luck.percent(70),
})

function setup(luck) {
  const people = [person(luck, 'walker')]
  const vehicles = Array.from({ length: luck.between(2, 5) }, (_, index) => {
    const crew = Array.from({ length: luck.between(1, 3) }, (_, seat) => `p${index}${seat}`)
    people.push(...crew.map((id) => person(luck, id)))
    return {
      id: `v${index}`,
      kind: luck.pick(KINDS),
      maxSpeed: luck.between(60, 120),
      status: luck.percent(15) ? 'stopped' : 'moving',
      side: index === 0 || luck.percent(20) ? 'quarry' : 'pursuer',
      driver: crew[0],
      passengers: crew.slice(1),
    }
  })
  return { rules: 'cyber-pulp', rulings: randomRulings(luck), people, vehicles }
}

function command(luck, chase) {
  const [vehicle, other] = [luck.pick(chase.vehicles).id, luck.pick(chase.vehicles).id]
  const [someone, another] = [luck.pick(chase.people).id, luck.pick(chase.people).id]
  const quarry = chase.vehicles[0].id
  const overrule = luck.percent(25)
  const pace = luck.percent(20) ? { pace: luck.pick(PACES) } : {}
  const weapon = { damage: luck.pick(['1d6', '2d6+1', '1d3-2', '1d4+1d8']), class: luck.pick(WEAPON_CLASSES) }
  const burns = overrule ? '1d4' : null
  const attack = { do: 'attack', attacker: someone, weapon: { ...weapon, burns }, overrule }
  return luck.pick([
    { do: 'rollInitiative' },
    { do: 'evade', vehicle: quarry, overrule, ...pace },
    { do: 'detect', person: someone, target: quarry, overrule },
    { do: 'block', vehicle, target: quarry, overrule, ...pace },
    { ...attack, target: luck.pick([other, another]) },
    luck.pick([
      { ...attack, target: other, aim: 'spot', ...luck.pick([{}, { effect: 'stop' }, { effect: 'note' }]) },
      {
        ...attack,
        target: luck.pick([other, another]),
        weapon: { class: 'cannon', burns },
        blast: [another, chase.people[0].id],
      },
    ]),
    { do: 'endRound' },
    luck.pick([
      { do: luck.pick(['stop', 'start', 'start', 'crash']), vehicle },
      { do: 'check', person: someone, check: luck.pick(CHECKS), dc: luck.between(5, 25) },
      { do: luck.pick(['damage', 'heal']), target: someone, amount: luck.between(1, 20) },
      { do: 'setRulings', rulings: randomRulings(luck) },
    ]),
  ])
}

function check(chase) {
  for (const { hp, condition, stunnedUntil } of chase.people) {
    if (hp <= 0) expect(['unconscious', 'dead']).toContain(condition)
    if (hp <= -10) expect(condition).toBe('dead')
    if (stunnedUntil !== null) expect([condition, stunnedUntil >= chase.round]).toEqual(['stunned', true])
  }
  for (const { status, evadedIn } of chase.vehicles) {
    if (status === 'hidden') expect(evadedIn).toBeLessThanOrEqual(chase.round)
  }
  const inOrder = chase.order.map(({ id }) => id)
  if (inOrder.length > 0) expect(inOrder).toEqual(expect.arrayContaining(chase.vehicles.map(({ id }) => id)))
  expect(new Set(inOrder).size).toBe(inOrder.length)
}

export const randomCyberPulp = { setup, command, check }
