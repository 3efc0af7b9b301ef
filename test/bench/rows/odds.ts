import { oddsOf } from '../../../app/analysis/odds'
import { parseCommand } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { parseScript } from '../../../app/scripts/script'
import { ramAtSpeed } from '../../app/analysis/scenes'
import tBone from '../../fixtures/odds-t-bone.json'
import { type Row, timeSideBySide } from '../measure'

/** icepool is a Python library and no dependency of ours, so this side is a figure given for it, and is not measured. */
const ICEPOOL = { name: 'icepool 2.2 on the parked case (quoted, not measured)', value: 100 }

function exactOdds({ chase, command }) {
  return () => {
    if (!oddsOf(oldSchool, chase, command, () => true).exact) throw new Error('These odds were to be exact.')
  }
}

function tBoneAt(speed: number) {
  const [coupe, van] = tBone.vehicles
  const chase = parseScript({ ...tBone, vehicles: [coupe, { ...van, speed }] }).opening
  return exactOdds({ chase, command: parseCommand(oldSchool, tBone.steps[0]) })
}

export const row: Row = async () => {
  const { parked, moving } = await timeSideBySide(101, { parked: tBoneAt(0), moving: tBoneAt(60) })
  const headOn = (aboard: number) => exactOdds(ramAtSpeed({ aboard, ram: { impact: 'head-on' } }))
  const hardest = { rammer: { armor: 'light' }, target: { armor: 'medium' }, ram: { mutual: true, into: 'light' } }
  const { two, eight, push } = await timeSideBySide(5, {
    two: headOn(2),
    eight: headOn(8),
    push: exactOdds(ramAtSpeed(hardest)),
  })
  const ours = (value: number) => ({ name: 'exact odds', value })
  return [
    { what: 'T-bone on a parked van', unit: 'ms', subject: ours(parked), baseline: ICEPOOL, goal: { atMost: 0.1 } },
    { what: 'T-bone on a moving van', unit: 'ms', subject: ours(moving), baseline: ICEPOOL, goal: { atMost: 0.5 } },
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
