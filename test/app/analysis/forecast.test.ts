import { describe, expect, test } from 'vitest'
import { difficultiesOn, Forecaster } from '../../../app/analysis/forecast'
import { dialOf } from '../../../app/campaign/planning/difficulty'
import { planSchema, resolvePlan } from '../../../app/campaign/planning/plan'
import { systemOf } from '../../../app/systems'

const extra = (id, fields = {}) => ({ id, extra: { name: id, ...fields } })

function planned(rules, vehicles, setting = {}) {
  const garage = { rules, rulings: {}, vehicles: [], people: [] }
  const people = vehicles.map(({ id }, index) => extra(`${id}-driver`, { player: index === 0 }))
  const driven = vehicles.map(({ id, ...fields }) => extra(id, { ...fields, driver: `${id}-driver` }))
  const plan = planSchema.parse({ vehicles: driven, people, setting })
  const { opening } = resolvePlan(garage, plan)
  const dial = dialOf(systemOf(rules), plan, opening)
  return { opening, dial, chaseAt: (value) => resolvePlan(garage, dial.turnedTo(value)).opening }
}

const car = (id, position, fields = {}) => ({ id, position, maxSpeed: 50, maxHp: 40, speed: 50, ...fields })

describe('the head start', () => {
  const cast = [car('coupe', 100, { side: 'quarry' }), car('van', -100), car('cab', -250), car('ambush', 900)]

  test('moves those behind as one, and leaves the quarry and an ambush where they are', () => {
    const { dial, chaseAt } = planned('old-school', cast)
    expect(dial).toMatchObject({ now: 200, values: [0, 100, 200, 300, 400, 500, 600] })
    expect(chaseAt(500).vehicles.map(({ position }) => position)).toEqual([100, -400, -550, 900])
  })

  test('may be a handicap in a race, and is nothing without a rival', () => {
    const { dial, chaseAt } = planned('old-school', cast.slice(0, 2), { ending: { finish: 2_000, race: true } })
    expect(dial.values[0]).toBe(-300)
    expect(chaseAt(-300).vehicles[1].position).toBe(400)
    expect(planned('old-school', cast.slice(0, 1)).dial).toBeNull()
  })

  test('is plotted after a first figure, from the same runs', () => {
    // The coupe gains 300 ft in the one round, and needs a lead of 600.
    const racers = [car('coupe', 0, { side: 'quarry', maxSpeed: 80 }), car('van', -200, { maxSpeed: 30 })]
    const { opening, dial, chaseAt } = planned('old-school', racers, { ending: { gap: 600, rounds: 1 } })
    const forecaster = new Forecaster(
      systemOf('old-school'),
      opening,
      { quarry: 'flee-carefully', pursuer: 'hang-back' },
      { ...dial, chaseAt },
    )
    forecaster.step()
    expect(forecaster.forecast()).toMatchObject({ report: { runs: 1 }, plot: [], done: false })
    while (!forecaster.done) forecaster.step()
    const { report, plot } = forecaster.forecast()
    expect(report).toMatchObject({ runs: 2_000, won: 0, fatal: 0 })
    expect(plot.map(({ chance }) => chance)).toEqual([0, 0, 0, 1, 1, 1, 1])
  })
})

test('pursuers are added in the likeness of the last, with crews of their own, and the last leave first', () => {
  const cast = [{ id: 'coupe', side: 'quarry' }, { id: 'van' }, { id: 'cab' }].map((one) => ({ maxSpeed: 90, ...one }))
  const { dial, chaseAt } = planned('cyber-pulp', cast)
  expect(dial).toMatchObject({ now: 2, values: [1, 2, 3, 4, 5, 6, 7] })
  expect(chaseAt(1).vehicles.map(({ name }) => name)).toEqual(['coupe', 'van'])
  const { vehicles, people } = chaseAt(4)
  expect(vehicles.map(({ name }) => name)).toEqual(['coupe', 'van', 'cab', 'cab 2', 'cab 3'])
  expect(vehicles.map(({ driver }) => driver).sort()).toEqual(people.map(({ id }) => id).sort())
})

test('a difficulty is found between the plotted points, and is not offered where the plot never comes near', () => {
  const plot = [0.2, 0.4, 0.6].map((chance, index) => ({ value: 200 * index, chance }))
  expect(difficultiesOn(plot, 50).map(({ name, point }) => [name, point?.value])).toEqual([
    ['Hard', 100],
    ['Even', 300],
    ['Easy', undefined],
  ])
})
