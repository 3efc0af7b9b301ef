import { type ReactElement, useState } from 'react'
import { totalOf } from '../../../app/dice/modifiers'
import { findById } from '../../../app/encounter/chase'
import { IMPACTS, type Impact } from '../../../app/old-school/commands'
import { IMPACT_NAMES } from '../../../app/old-school/log/lines'
import { impactDice, obstacleDice } from '../../../app/old-school/rules/collision'
import { dieNeeded, driveModifiers, formatNeeds } from '../../../app/old-school/rules/drive-check'
import { gapTo, gapToObstacle } from '../../../app/old-school/rules/position'
import { RAM_BONUS, type Ram } from '../../../app/old-school/rules/ram'
import { MATERIALS } from '../../../app/old-school/rules/ram-impact'
import { speedDice } from '../../../app/old-school/rules/speed'
import { RATINGS } from '../../../app/old-school/rulings'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { capitalised } from '../../../app/text/words'
import { Checkbox } from '../../components/Checkbox'
import type { Option } from '../../components/Select'
import { useKeys } from '../../components/useKeys'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/Chooser'
import { placed, targetOptions } from './targets'

type Into = NonNullable<Ram['into']> | ''

const IMPACT_OPTIONS = IMPACTS.map((value) => ({ value, label: value === 'rear' ? 'Rear' : IMPACT_NAMES[value] }))
const INTO_OPTIONS: Option<Into>[] = [
  { value: '', label: 'Nothing' },
  { value: 'off-road', label: 'Off the road' },
  ...RATINGS.map((value) => ({ value, label: capitalised(MATERIALS[value]) })),
]

interface RamCardProps {
  chase: Chase
  car: Car
  driver: Person
  speed: number
}

export function RamCard({ chase, car, driver, speed }: RamCardProps): ReactElement {
  const { rulings } = chase
  const obstacles = chase.obstacles.filter(({ id, position }) => position >= car.position && !car.met.includes(id))
  const targets = [
    ...targetOptions(chase, driver),
    ...obstacles.map((one) => ({ value: one.id, label: placed(one.name, gapToObstacle(chase, car, one)) })),
  ]
  const [chosen, setTarget] = useState<string>()
  const [named, setImpact] = useState<Impact>()
  const [into, setInto] = useState<Into>('')
  const [mutual, setMutual] = useState(false)
  useKeys({ m: () => setMutual(!mutual) })

  const target = chosen ?? targets[0]?.value
  if (target === undefined) return <ActionCard command={null} verb="Ram" note="There is nothing here to ram." />
  const other = findById(chase.vehicles, target)
  const obstacle = findById(chase.obstacles, target)
  const impact = named ?? (mutual ? 'head-on' : other && gapTo(car, other) <= 0 ? 'sideswipe' : 'rear')
  const command: Ram = {
    do: 'ram',
    vehicle: car.id,
    target,
    speed,
    ...(other && { impact, mutual, ...(into && { into }) }),
  }
  const needs = dieNeeded(rulings, driver.dex, totalOf([...driveModifiers(car, driver, speed, chase.road), RAM_BONUS]))
  const dice = other
    ? impactDice(rulings, impact, speed, other.speed)
    : obstacle
      ? obstacleDice(rulings, obstacle, speed)
      : speedDice(rulings, speed)
  return (
    <ActionCard
      command={command}
      verb="Ram"
      shortcut="r"
      note={
        <>
          Needs <b>{formatNeeds(rulings.driveCheck, needs)}</b> at {speed} mph. A hit is <b>{dice}d6</b>.
        </>
      }
    >
      <Chooser label="Target" shortcut="t" value={target} options={targets} onChange={setTarget} />
      {other && (
        <>
          <Chooser
            label="Impact"
            shortcut="i"
            width={112}
            value={impact}
            options={IMPACT_OPTIONS}
            onChange={setImpact}
          />
          <Chooser label="Push into" shortcut="p" width={116} value={into} options={INTO_OPTIONS} onChange={setInto} />
          <Checkbox label="Both (M)" checked={mutual} onChange={setMutual} />
        </>
      )}
    </ActionCard>
  )
}
