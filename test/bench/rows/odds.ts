import { oddsOf } from '../../../app/analysis/odds'
import { parseCommand } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { parseScript } from '../../../app/scripts/script'
import { bruteForce } from '../../app/analysis/brute-force'
import { moveThrough, ramAtSpeed } from '../../app/analysis/scenes'
import tBone from '../../fixtures/odds-t-bone.json'
import { type Comparison, type Row, timeSideBySide } from '../measure'

const accepts = () => true

function oddsWithin(margin: number, { chase, command }) {
  return () => {
    if (oddsOf(oldSchool, chase, command, accepts).margin > margin) throw new Error('These odds were to be sharper.')
  }
}

/** The brute force is spared what it can be: it takes each roll's word for which totals read the same. */
async function againstBruteForce(what: string, speed: number): Promise<Comparison> {
  const [coupe, van] = tBone.vehicles
  const chase = parseScript({ ...tBone, vehicles: [coupe, { ...van, speed }] }).opening
  const command = parseCommand(oldSchool, tBone.steps[0])
  const { exact, brute } = await timeSideBySide(1, {
    exact: oddsWithin(0, { chase, command }),
    brute: () => bruteForce(oldSchool, chase, command, { accepts, trusts: accepts, mostPaths: Infinity }),
  })
  return {
    what,
    unit: 'ms',
    subject: { name: 'a brute force', value: brute },
    baseline: { name: 'exact odds', value: exact },
    goal: { atLeast: 10 },
  }
}

async function moveThroughSix(what: string, things: object[]): Promise<Comparison> {
  const through = (some: object[]) => oddsWithin(1, moveThrough(some, { armor: 'light' }))
  const { one, six } = await timeSideBySide(21, { one: through([{}]), six: through(things) })
  return {
    what: `odds of a move with four aboard, through ${what}`,
    unit: 'ms',
    subject: { name: 'six things', value: six },
    baseline: { name: 'one obstacle', value: one },
    goal: { atMost: 5 },
  }
}

export const row: Row = async () => {
  const headOn = (aboard: number) => oddsWithin(0, ramAtSpeed({ aboard, ram: { impact: 'head-on' } }))
  const hardest = { rammer: { armor: 'light' }, target: { armor: 'medium' }, ram: { mutual: true, into: 'light' } }
  const { two, eight, push } = await timeSideBySide(5, {
    two: headOn(2),
    eight: headOn(8),
    push: oddsWithin(0, ramAtSpeed(hardest)),
  })
  return [
    await againstBruteForce('T-bone on a parked van', 0),
    await moveThroughSix('obstacles that it can smash', Array(6).fill({})),
    await moveThroughSix('traffic', Array(6).fill({ speed: 30 })),
    {
      what: 'head-on at 100 mph',
      unit: 'ms',
      subject: { name: '8 in each', value: eight },
      baseline: { name: '2 in each', value: two },
      goal: { atMost: 4.4 },
    },
    {
      what: 'the widest ram found, 8 in each',
      unit: 'ms',
      subject: { name: 'mutual, armored, pushed into concrete', value: push },
      baseline: { name: 'head-on', value: eight },
    },
  ]
}
